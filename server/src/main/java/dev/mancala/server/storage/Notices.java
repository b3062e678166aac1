package dev.mancala.server.storage;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** Short texts from one server to the others on its database. They are lost on a server that is not listening. */
public interface Notices {
    /** For a database that only one server uses. */
    Notices NONE = new Notices() {
        @Override
        public void post(Handle handle, String kind, List<String> texts) {}

        @Override
        public void post(String kind, List<String> texts) {}

        @Override
        public void listen(Reader reader) {}
    };

    interface Reader {
        void read(String sender, String kind, String text);

        /** Listening has begun, or begun again. */
        void catchUp();
    }

    /** They go out if and when the transaction is committed. */
    void post(Handle handle, String kind, List<String> texts);

    /** They go out shortly, if they can. */
    void post(String kind, List<String> texts);

    void listen(Reader reader);
}
