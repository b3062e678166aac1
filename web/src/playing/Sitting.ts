import { batch, signal } from "@preact/signals";
import { deal, type Heaps, rearrange } from "../board/heaps.ts";
import { api, messageOf } from "../server/api.ts";
import { follow } from "../server/live.ts";
import type { Game } from "../server/types.ts";
import { words } from "../words/index.ts";
import { leadsTo } from "./moves.ts";
import { isAmongComputers } from "./seats.ts";
import { Table } from "./Table.ts";

const MOST_MOVES_TO_CATCH_UP = 30;

const MOST_REMEMBERED = 200;

// Where the pebbles lay at each stage, so that an undo, or a visit to the rules, leaves every colour in its place.
const arrangements = new Map<string, Heaps>();
const stageOf = (game: Game) => `${game.id} ${game.moves.join(" ")}`;

/** One game on the screen. The server may be moves ahead of what is shown; this acts them out in order. */
export class Sitting extends Table<Game> {
  /** In a game that is only watched: how many more moves to act out before waiting. */
  readonly allowance = signal(Number.POSITIVE_INFINITY);

  private latest: Game;
  private readonly received = new Map<number, Game>();
  private acting = false;

  private readonly unfollow: () => void;

  constructor(game: Game) {
    super(game, arrangements.get(stageOf(game)) ?? deal(game.layout.seeds));
    this.latest = game;
    this.rest(game);
    this.unfollow = follow(
      game.id,
      (update) => {
        this.outage.value = null;
        this.receive(update);
      },
      (why) => {
        this.outage.value = why;
      },
    );
  }

  override close() {
    super.close();
    this.unfollow();
  }

  async play(move: string) {
    if (this.busy.value) return;
    this.busy.value = true;
    await this.send(() => api.move(this.shown.value, move));
    if (!this.acting) this.busy.value = false;
  }

  async undo() {
    if (this.latest.canUndo) await this.send(() => api.undo(this.latest.id));
  }

  async redo() {
    if (this.latest.canRedo) await this.send(() => api.redo(this.latest.id));
  }

  async hint() {
    if (this.choices.value.length === 0 || this.arranger.value) return;
    this.aside.value = words.game.pondering;
    try {
      const hint = await api.hint(this.latest.id);
      if (hint.revision !== this.latest.revision) return;
      this.hinted.value = hint.move;
      this.say(hint.advice, hint.spoken);
    } catch (problem) {
      this.say(messageOf(problem));
    }
  }

  /** Lets a watched game go on for so many moves. */
  allow(moves: number) {
    this.allowance.value = moves;
    if (!this.acting) void this.catchUp();
  }

  private async send(request: () => Promise<Game>) {
    try {
      this.receive(await request());
    } catch (problem) {
      this.say(messageOf(problem));
    }
  }

  private receive(game: Game) {
    if (game.revision <= this.latest.revision) return;
    if (!leadsTo(this.latest.moves, game.moves)) {
      this.received.clear();
      this.sower.skip();
    }
    this.latest = game;
    this.received.set(game.moves.length, game);
    if (!this.acting) void this.catchUp();
  }

  private async catchUp() {
    this.acting = true;
    this.busy.value = true;
    while (this.open && this.shown.value !== this.latest && this.allowance.value > 0) {
      this.allowance.value--;
      this.wipe();
      const { players, state } = this.shown.value;
      const next = await this.nextStage();
      if (next) await this.actOut(next, players[state.turn]?.level != null);
      else this.jumpTo(this.latest);
    }
    this.received.clear();
    this.acting = false;
    this.busy.value = false;
  }

  /** The game one move on from what is shown, if the server's game went that way. */
  private async nextStage(): Promise<Game | undefined> {
    const shown = this.shown.value;
    const ply = shown.moves.length + 1;
    const behind = this.latest.moves.length - shown.moves.length;
    // Computers alone finish their game long before it has been watched.
    if (
      behind < 1 ||
      (behind > MOST_MOVES_TO_CATCH_UP && !isAmongComputers(shown)) ||
      !leadsTo(shown.moves, this.latest.moves)
    )
      return undefined;
    const next = this.received.get(ply) ?? (await api.gameAt(shown.id, ply).catch(() => undefined));
    return next && leadsTo(shown.moves, next.moves) ? next : undefined;
  }

  private jumpTo(game: Game) {
    const undone = game.moves.length < this.shown.value.moves.length;
    batch(() => {
      this.sower.arrange(arrangements.get(stageOf(game)) ?? rearrange(this.sower.heaps.value, game.layout.seeds));
      this.origin.value = null;
      this.caption.value = undone ? words.game.undone : game.commentary.caption;
      if (undone) this.announce(words.game.undone);
      this.rest(game);
    });
  }

  protected override rest(game: Game) {
    arrangements.set(stageOf(game), this.sower.heaps.value);
    for (const stage of [...arrangements.keys()].slice(0, -MOST_REMEMBERED)) arrangements.delete(stage);
    super.rest(game);
  }
}
