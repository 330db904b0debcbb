package dev.grundy.engine;

import java.util.ServiceLoader;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The memory and the cores that work may use. The defaults are one core, and a memory that is not watched. */
public interface Machine {
    Machine BARE = new Machine() {};

    /** Work in numbered chunks, which may be done in any order and at the same time. */
    interface Job {
        /** Lets the other cores start on it. */
        default void share() {}

        /** Does what is left, and returns when all is done. */
        void finish();
    }

    /** The machine that is registered on the class path, so that the engine need not name it. */
    static Machine standard() {
        return ServiceLoader.load(Machine.class, Machine.class.getClassLoader())
                .findFirst()
                .orElse(BARE);
    }

    /** The most bytes that may be in use. */
    default long memory() {
        return 1L << 30;
    }

    /** Whether what is in use, garbage apart, leaves too little room to go on. */
    default boolean isFull() {
        return false;
    }

    /** What someone can do whose work needs more memory. */
    default String adviceOnMemory() {
        return "give more: `GRUNDY_JAVA_OPTS=-Xmx" + ((memory() >> 29) + 1) + "g grundy ...`";
    }

    /** Whether the stack holds millions of calls. */
    default boolean hasDeepStack() {
        return true;
    }

    /** How many times longer work takes than on a JVM. Work that may be given up gets so much more time. */
    default int slowness() {
        return 1;
    }

    default Job job(int chunks, IntConsumer chunk) {
        return () -> IntStream.range(0, chunks).forEach(chunk);
    }
}
