package dev.mancala.app.routes;

import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.jobs.JobContext;
import dev.mancala.app.routes.Answer.Reply;
import java.util.function.Function;

/** A job that ends in a reply. The handler has checked the request, and the work holds only values from it. */
record ReplyJob(Kind kind, long heldBytes, long workingBytes, Function<JobContext, Reply> work)
        implements EngineJob<Reply> {
    static Answer later(Kind kind, long heldBytes, long workingBytes, Function<JobContext, Reply> work) {
        return new Answer.Later(new ReplyJob(kind, heldBytes, workingBytes, work));
    }

    @Override
    public Reply run(JobContext context) {
        return work.apply(context);
    }
}
