/** A computer player for any mancala game. Start at {@link dev.mancala.engine.Level}, {@link dev.mancala.engine.Analysis} and {@link dev.mancala.engine.Solver}. */
module dev.mancala.engine {
    requires static org.jspecify;
    requires transitive dev.mancala.rules;

    exports dev.mancala.engine;
}
