package dev.grundy.browser.java.util.concurrent.locks;

/** For Jackson. With one thread, a lock is always free. */
public final class ReentrantLock {
    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
