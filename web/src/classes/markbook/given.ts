import type { Pupil } from "../../engine/generated/classes.ts";
import type { GivenAnswer, TestAnswers } from "../../engine/generated/rooms.ts";

/** Answers that count as the same, and who gave them. */
export type Given = GivenAnswer & { names: string[] };

/** For each question, what these pupils typed, with the commonest first. */
export function givenBy(pupils: Pupil[], { questions, papers }: TestAnswers): Given[][] {
  const answersOf = new Map(papers.map(({ pupil, answers }) => [pupil, answers]));
  return questions.map((_, row) => {
    const found = new Map<string, Given>();
    for (const { id, name } of pupils) {
      const answer = answersOf.get(id)?.[row];
      if (!answer) continue;
      const key = keyOf(answer);
      const given = found.get(key) ?? { ...answer, names: [] };
      given.names.push(name);
      found.set(key, given);
    }
    return [...found.values()].sort((a, b) => b.names.length - a.names.length);
  });
}

export const keyOf = ({ typed, spelling, right, accepted }: GivenAnswer) =>
  `${typed === null} ${right && !accepted} ${spelling}`;
