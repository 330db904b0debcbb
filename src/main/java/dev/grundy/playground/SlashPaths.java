package dev.grundy.playground;

import dev.grundy.source.FileStore;
import dev.grundy.source.OutputFile;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A store whose paths have slashes and no links. The working folder is the root. */
public abstract class SlashPaths implements FileStore {
    @Override
    public String beside(@Nullable String script, String name) {
        return script == null || name.startsWith("/") ? name : script.substring(0, script.lastIndexOf('/') + 1) + name;
    }

    @Override
    public String lastName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public String canonical(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..")) {
                steps.pollLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return "/" + String.join("/", steps);
    }

    @Override
    public String folderOf(@Nullable String script) {
        return canonical(beside(script, ""));
    }

    @Override
    public String rename(String name, String from, String to) {
        return canonical(beside(from + "/", name));
    }

    @Override
    public OutputFile output(String path) {
        return new OutputFile() {
            @Override
            public String name() {
                return path;
            }

            @Override
            public void replace(byte[] bytes) {
                write(path, bytes);
            }
        };
    }

    protected abstract void write(String path, byte[] bytes);
}
