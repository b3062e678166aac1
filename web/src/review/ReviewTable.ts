import { signal } from "@preact/signals";
import { review } from "../hosts/thinking.ts";
import type { GivenGame, Remark, Stage } from "../server/types.ts";
import { StudyTable } from "../studying/StudyTable.ts";
import { words } from "../words/index.ts";

export const isFault = ({ judgement }: Remark) => judgement !== "best" && judgement !== "good";

/** A game being reviewed. Any move on the board is another try at that moment, and is judged in its turn. */
export class ReviewTable extends StudyTable {
  /** By ply. They arrive from the last move backwards. */
  readonly remarks = signal<(Remark | undefined)[]>([]);
  readonly accuracy = signal<(number | null)[] | undefined>(undefined);
  /** The server is busy with other people's games. */
  readonly queued = signal(false);
  /** How many of the earliest moves there was no time for. */
  readonly unreviewed = signal(0);
  readonly problem = signal<string | undefined>(undefined);
  /** How many of the game's own moves are on the board. */
  readonly ply;
  /** The verdict on a move that was tried, or null while it is awaited. */
  readonly tried = signal<Remark | null | undefined>(undefined);

  /** The ply of the move that is being tried again, whose answer is not to be given away. */
  readonly trying = signal<number | undefined>(undefined);

  private readonly stop: () => void;
  private stopJudging = () => {};

  constructor(game: GivenGame, end: Stage, near: number) {
    super(game, end, near);
    this.ply = signal(game.moves.length);
    this.remarks.value = game.moves.map(() => undefined);
    this.stop = review(
      game,
      0,
      ({ waiting = false, remark, accuracy, unreviewed = 0 }) => {
        this.queued.value = waiting;
        this.unreviewed.value = unreviewed;
        if (remark) this.remarks.value = this.remarks.value.with(remark.ply, remark);
        this.accuracy.value = accuracy;
        this.problem.value = undefined;
      },
      (problem) => {
        this.problem.value = problem;
      },
    );
  }

  override close() {
    super.close();
    this.stop();
    this.stopJudging();
  }

  visit(ply: number): Promise<boolean> {
    this.stopJudging();
    this.tried.value = undefined;
    if (ply !== this.trying.value) this.trying.value = undefined;
    this.ply.value = ply;
    return this.show(this.given.moves.slice(0, ply));
  }

  /** Goes to just before a move, and shows the better one. */
  async explain({ ply, best, harm, advice }: Remark) {
    this.trying.value = undefined;
    if (!(await this.visit(ply))) return;
    this.hinted.value = best;
    this.say(`${harm} ${advice}`);
  }

  async tryAgain({ ply, move }: Remark) {
    this.trying.value = ply;
    if (await this.visit(ply)) this.say(words.review.findBetter(move));
  }

  async play(move: string) {
    if (this.busy.value) return;
    const moves = [...this.shown.value.moves, move];
    this.stopJudging();
    this.tried.value = null;
    if (!(await this.show(moves))) return;
    this.say(words.review.judging);
    this.stopJudging = review(
      { ...this.given, moves },
      moves.length - 1,
      ({ waiting, remark }) => {
        if (waiting) this.say(words.game.queued);
        if (!remark) return;
        this.tried.value = remark;
        this.say(
          isFault(remark) ? remark.harm : remark.judgement === "best" ? words.review.found : words.review.nearly,
        );
      },
      (problem) => this.say(problem),
    );
  }
}
