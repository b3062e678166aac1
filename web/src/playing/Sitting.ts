import { batch, computed, type Signal, signal } from "@preact/signals";
import { deal, type Heaps, rearrange } from "../board/heaps.ts";
import { api, messageOf } from "../server/api.ts";
import { follow } from "../server/live.ts";
import type { Choice, Game } from "../server/types.ts";
import { words } from "../words/index.ts";
import { Arranger } from "./Arranger.ts";
import { Sower } from "./Sower.ts";
import { isAmongComputers, isYou } from "./seats.ts";
import { chime } from "./sound.ts";

const COMPUTER_PAUSE_MS = 550;
const MOST_MOVES_TO_CATCH_UP = 30;
const LONGEST_CAPTION = 135;
const MOST_REMEMBERED = 200;

// Where the pebbles lay at each stage, so that an undo, or a visit to the rules, leaves every colour in its place.
const arrangements = new Map<string, Heaps>();
const stageOf = (game: Game) => `${game.id} ${game.moves.join(" ")}`;
const leadsTo = (earlier: Game, later: Game) => earlier.moves.every((move, ply) => later.moves[ply] === move);

/** One game on the screen. The server may be moves ahead of what is shown; this acts them out in order. */
export class Sitting {
  /** The game whose position the board has, or had when the move being acted out began. */
  readonly shown: Signal<Game>;
  readonly sower: Sower;
  /** A move is on its way to the server or being acted out. */
  readonly busy = signal(false);
  /** The pit that the move being acted out, or else the last one, began from. */
  readonly origin = signal<number | null>(null);
  readonly hinted = signal<string | null>(null);
  readonly caption;
  /** Something to say in place of the caption, until the next move. */
  readonly aside = signal<string | null>(null);
  readonly announcement = signal({ text: "", serial: 0 });
  /** Why the game cannot be followed just now. */
  readonly outage = signal<string | null>(null);
  /** The pit that was tapped, while its direction is being chosen. */
  readonly asking = signal<number | null>(null);
  readonly previewed = signal<Choice | undefined>(undefined);

  /** In a game that is only watched: how many more moves to act out before waiting. */
  readonly allowance = signal(Number.POSITIVE_INFINITY);

  readonly choices = computed(() => (this.busy.value ? [] : this.shown.value.choices));
  /** The directions on offer: those of the tapped pit, or of a move that waits for one. */
  readonly ways = computed(() =>
    this.choices.value.filter(
      ({ direction, trail }) => direction !== null && (trail.pit === null || trail.pit === this.asking.value),
    ),
  );
  readonly arranger = computed(() => (this.busy.value ? undefined : Arranger.of(this.shown.value, this.sower)));

  private latest: Game;
  private readonly received = new Map<number, Game>();
  private acting = false;
  private open = true;
  private readonly unfollow: () => void;

  constructor(game: Game) {
    this.latest = game;
    this.shown = signal(game);
    this.caption = signal(game.commentary.caption);
    this.sower = new Sower(arrangements.get(stageOf(game)) ?? deal(game.layout.seeds));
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

  close() {
    this.open = false;
    this.unfollow();
    this.sower.skip();
  }

  /** Plays the pit, asks which way, or says why it cannot be played. */
  choosePit(pit: number) {
    const game = this.shown.value;
    const arranger = this.arranger.value;
    const [choice, otherWay] = game.choices.filter(({ trail }) => trail.pit === pit);
    this.asking.value = otherWay && !this.busy.value && this.asking.value !== pit ? pit : null;
    if (otherWay || arranger) this.aside.value = null;
    if (this.busy.value) this.sower.skip();
    else if (arranger?.owns(pit)) arranger.tap(pit);
    else if (choice && !otherWay) void this.play(choice.move);
    else if (!choice && !game.state.over)
      this.say(game.refusals[pit] ?? words.game.wait(game.players[game.state.turn]?.name ?? ""));
  }

  /** A pit that can be sown either way has no one preview. */
  preview(moves: string[]) {
    this.previewed.value = this.choices.value.find(({ move }) => moves.length === 1 && move === moves[0]);
  }

  /** What a tap on no button means: hurry, or never mind. */
  dismiss() {
    this.sower.skip();
    this.asking.value = null;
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

  say(text: string, spoken = text) {
    this.aside.value = text;
    this.announce(spoken);
  }

  private announce(text: string) {
    this.announcement.value = { text, serial: this.announcement.value.serial + 1 };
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
    if (!leadsTo(this.latest, game)) {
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
      this.hinted.value = null;
      this.asking.value = null;
      this.previewed.value = undefined;
      this.aside.value = null;
      const next = await this.nextStage();
      if (next) await this.actOut(next);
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
    if (behind < 1 || (behind > MOST_MOVES_TO_CATCH_UP && !isAmongComputers(shown)) || !leadsTo(shown, this.latest))
      return undefined;
    const next = this.received.get(ply) ?? (await api.gameAt(shown.id, ply).catch(() => undefined));
    return next && leadsTo(shown, next) ? next : undefined;
  }

  private async actOut(next: Game) {
    const before = this.shown.value;
    const byComputer = before.players[before.state.turn]?.level != null;
    this.origin.value =
      next.events.find(({ kind }) => kind === "lift")?.from ??
      next.events.find(({ kind }) => kind === "enter")?.to ??
      null;
    await this.sower.perform(next, byComputer ? COMPUTER_PAUSE_MS : 0, () => {
      // A reply comes too soon for the last sentence to have been read, so that stays while there is room.
      const both = `${this.caption.value} ${next.commentary.caption}`.trim();
      this.caption.value =
        byComputer && before.moves.length > 0 && both.length <= LONGEST_CAPTION ? both : next.commentary.caption;
    });
    if (!this.open) return;
    this.announce([next.commentary.spoken, turnSpoken(before, next)].join(" ").trim());
    if (next.state.over) chime(next.state.winners.some((seat) => next.players[seat]?.mine) ? "won" : "over");
    this.rest(next);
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

  private rest(game: Game) {
    arrangements.set(stageOf(game), this.sower.heaps.value);
    for (const stage of [...arrangements.keys()].slice(0, -MOST_REMEMBERED)) arrangements.delete(stage);
    this.shown.value = game;
  }
}

/** Says whose turn it has become, if it has passed to a person. */
function turnSpoken(before: Game, after: Game): string {
  const mover = after.players[after.state.turn];
  if (after.state.over || !mover?.mine || mover.number === before.players[before.state.turn]?.number) return "";
  return isYou(after, after.state.turn) ? words.game.yourTurnSpoken : words.game.turnOf(mover.name);
}
