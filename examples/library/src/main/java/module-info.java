module org.example.tour {
    requires dev.mancala.engine;
}
