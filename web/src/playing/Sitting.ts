import { batch, type Signal, signal } from "@preact/signals";
import { deal, type Heaps, rearrange } from "../board/heaps.ts";
import { Company } from "../friends/Company.ts";
import { newsOf } from "../friends/news.ts";
import { api, messageOf } from "../server/api.ts";
import { follow } from "../server/live.ts";
import type { Game, Presence, Saying } from "../server/types.ts";
import { words } from "../words/index.ts";
import { deliver } from "./deliver.ts";
import { isSameStage, leadsTo } from "./moves.ts";
import { isAmongComputers } from "./seats.ts";
import { chimeEnding } from "./sound.ts";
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

  /** The game as the server last gave it, and when. */
  readonly latest: Signal<Game>;
  heardAt = Date.now();
  readonly company = new Company();

  private readonly received = new Map<number, Game>();
  private acting = false;

  private readonly unfollow: () => void;

  constructor(game: Game) {
    super(game, arrangements.get(stageOf(game)) ?? deal(game.layout.seeds));
    this.latest = signal(game);
    this.rest(game);
    this.unfollow = follow(game.id, {
      onGame: (update) => {
        this.outage.value = null;
        this.receive(update);
      },
      onCompany: (news) => this.hear(news),
      onLost: (why) => {
        this.outage.value = why;
        this.company.presence.value = undefined;
      },
    });
  }

  override close() {
    super.close();
    this.unfollow();
  }

  async play(move: string) {
    if (this.busy.value) return;
    this.busy.value = true;
    await this.send(() => deliver(this.shown.value, move));
    if (!this.acting) this.busy.value = false;
  }

  async undo() {
    if (this.latest.value.canUndo) await this.send(() => api.undo(this.latest.value.id));
  }

  async redo() {
    if (this.latest.value.canRedo) await this.send(() => api.redo(this.latest.value.id));
  }

  async hint() {
    if (!this.shown.value.canHint || this.choices.value.length === 0 || this.arranger.value) return;
    this.aside.value = words.game.pondering;
    try {
      const hint = await api.hint(this.latest.value.id);
      if (hint.revision !== this.latest.value.revision) return;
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

  async send(request: () => Promise<Game | undefined>) {
    try {
      const game = await request();
      if (game) this.receive(game);
    } catch (problem) {
      this.say(messageOf(problem));
    }
  }

  private hear(news: Presence | Saying) {
    this.company.hear(news);
    if (!("said" in news)) return;
    const speaker = this.latest.value.players.find(({ number }) => number === news.player);
    this.announce(words.friends.says(speaker?.name ?? "", words.friends.phrases[news.said]));
  }

  private receive(game: Game) {
    if (game.revision <= this.latest.value.revision) return;
    if (!leadsTo(this.latest.value.moves, game.moves)) {
      this.received.clear();
      this.sower.skip();
    }
    this.heardAt = Date.now();
    this.latest.value = game;
    this.received.set(game.moves.length, game);
    if (!this.acting) void this.catchUp();
  }

  private async catchUp() {
    this.acting = true;
    this.busy.value = true;
    while (this.open && this.shown.value !== this.latest.value && this.allowance.value > 0) {
      if (
        isSameStage(this.shown.value, this.latest.value) &&
        !this.shown.value.choices.some(({ counts }) => counts.length > 0)
      ) {
        this.update(this.latest.value);
        continue;
      }
      this.allowance.value--;
      this.wipe();
      const { players, state } = this.shown.value;
      const next = await this.nextStage();
      if (next) await this.actOut(next, players[state.turn]?.level != null);
      else this.jumpTo(this.latest.value);
    }
    this.received.clear();
    this.acting = false;
    this.busy.value = false;
  }

  /** The game one move on from what is shown, if the server's game went that way. */
  private async nextStage(): Promise<Game | undefined> {
    const shown = this.shown.value;
    const ply = shown.moves.length + 1;
    const behind = this.latest.value.moves.length - shown.moves.length;
    // Computers alone finish their game long before it has been watched.
    if (
      behind < 1 ||
      (behind > MOST_MOVES_TO_CATCH_UP && !isAmongComputers(shown)) ||
      !leadsTo(shown.moves, this.latest.value.moves)
    )
      return undefined;
    const next = this.received.get(ply) ?? (await api.gameAt(shown.id, ply).catch(() => undefined));
    return next && leadsTo(shown.moves, next.moves) ? next : undefined;
  }

  /** Something has changed, but not the board. */
  private update(game: Game) {
    const news = newsOf(this.shown.value, game);
    if (news) this.say(news);
    if (game.state.over && !this.shown.value.state.over) chimeEnding(game);
    this.rest(game);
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
