import { type Signal, signal } from "@preact/signals";
import type { GameRecord, GivenGame, Stage } from "../server/types.ts";
import { StudyTable } from "../studying/StudyTable.ts";
import type { Placer } from "../table/Table.ts";
import type { Editor } from "./Editor.ts";
import { type Branch, continuation, grow, lineOf, movesTo, pathTo, prune, treeOf } from "./tree.ts";

export const givenOf = ({ rules, position, players }: GameRecord, moves: string[]): GivenGame => ({
  rules,
  position,
  moves,
  names: players,
});

/** A record on the board. Any move that is played joins its tree. */
export class AnalysisTable extends StudyTable {
  readonly root: Branch;
  readonly current: Signal<Branch>;
  /** The tree is changed in place, and this rises with each change. */
  readonly edits = signal(0);
  /** There is one while a position is being set up. */
  readonly editor = signal<Editor | null>(null);

  /** The stage is one that the record's tree leads to. */
  constructor(
    private readonly opened: GameRecord,
    stage: Stage,
  ) {
    super(givenOf(opened, []), stage);
    this.root = treeOf(opened.line);
    this.current = signal(stage.moves.reduce(follow, this.root));
  }

  override get placer(): Placer | undefined {
    return this.editor.value ?? super.placer;
  }

  record(): GameRecord {
    return { ...this.opened, line: lineOf(this.root) };
  }

  /** The whole line that the current move is in, from the root. */
  line(): Branch[] {
    return [this.root, ...pathTo(this.current.value), ...continuation(this.current.value)];
  }

  async play(move: string) {
    if (this.busy.value) return;
    const from = this.current.value;
    const isNew = !from.children.some((child) => child.move === move);
    const branch = follow(from, move);
    const shown = await this.visit(branch);
    // The server may refuse a set-up.
    if (!shown && this.current.value === branch) {
      if (isNew) prune(branch);
      this.current.value = from;
    }
    if (isNew) this.edits.value++;
  }

  visit(branch: Branch): Promise<boolean> {
    this.current.value = branch;
    return this.show(movesTo(branch));
  }

  change(edit: (branch: Branch) => void) {
    edit(this.current.value);
    this.edits.value++;
  }

  /** Starts or abandons setting up. */
  edit(editor: Editor | null) {
    this.editor.value = editor;
    if (editor) this.shown.value = { ...this.shown.value, choices: [] };
    else void this.visit(this.current.value);
  }
}

const follow = (from: Branch, move: string) => from.children.find((child) => child.move === move) ?? grow(from, move);
