package dev.mancala.server.scheduler;

/** Whose job it is. Anyone can have many browsers, so shares go to network addresses first, and within one to its browsers. */
record Owner(String address, String browser) {}
