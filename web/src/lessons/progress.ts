import type { Course, Lesson } from "../server/types.ts";
import { remembered } from "../storage/remembered.ts";

const progress = remembered<{ done: Record<string, boolean> }>("lessons", { done: {} });

export const isDone = (lesson: Lesson) => progress.value.done[lesson.id] === true;

export const firstToDo = (course: Course) => course.lessons.find((lesson) => !isDone(lesson));

export function markDone(lesson: Lesson) {
  progress.change(({ done }) => ({ done: { ...done, [lesson.id]: true } }));
}
