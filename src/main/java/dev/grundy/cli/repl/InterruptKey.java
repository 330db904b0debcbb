package dev.grundy.cli.repl;

import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;

/**
 * Makes Ctrl-C a key like any other while a line is edited. As a signal it would arrive some time after the keys that
 * follow it, and discard the first of them with the old line.
 */
final class InterruptKey {
    private static final String WIDGET = "discard-line";

    private InterruptKey() {}

    static LineReader boundIn(LineReader reader) {
        reader.getWidgets().put(WIDGET, () -> {
            throw new UserInterruptException("");
        });
        reader.getKeyMaps().values().forEach(keys -> keys.bind(new Reference(WIDGET), KeyMap.ctrl('C')));
        // The editor calls this as it starts on a line, and restores the terminal's modes as it ends.
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> {
            Terminal terminal = reader.getTerminal();
            Attributes modes = terminal.getAttributes();
            modes.setControlChar(Attributes.ControlChar.VINTR, 0);
            terminal.setAttributes(modes);
            return true;
        });
        return reader;
    }
}
