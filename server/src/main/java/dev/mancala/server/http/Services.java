package dev.mancala.server.http;

import dev.mancala.server.games.Computers;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.live.Company;
import dev.mancala.server.storage.Database;
import dev.mancala.server.study.Analysts;
import dev.mancala.server.visitors.Devices;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Reach;

/** What the routes work with. */
public record Services(
        Database database,
        Lobby lobby,
        Computers computers,
        Analysts analysts,
        Company company,
        Devices devices,
        Reach reach,
        Rations rations) {}
