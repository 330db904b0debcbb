package dev.grundy.cli.batch;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** One end of the pipes between the first process and a worker. Both run the same classes. */
final class Channel {
    private final InputStream in;
    private final OutputStream out;
    private @Nullable ObjectInputStream reader;
    private @Nullable ObjectOutputStream writer;

    Channel(InputStream in, OutputStream out) {
        this.in = in;
        this.out = out;
    }

    /** If the other end has gone, {@link #receive} tells. */
    synchronized void send(Message message) {
        try {
            if (writer == null) {
                writer = new ObjectOutputStream(new BufferedOutputStream(out));
            }
            // Or the stream would keep every message.
            writer.reset();
            writer.writeObject(message);
            writer.flush();
        } catch (IOException gone) {
            // Nobody is left to tell.
        }
    }

    /** Null if the other end has gone. */
    @Nullable
    Message receive() {
        try {
            if (reader == null) {
                reader = new ObjectInputStream(new BufferedInputStream(in));
            }
            return (Message) reader.readObject();
        } catch (IOException | ClassNotFoundException gone) {
            return null;
        }
    }
}
