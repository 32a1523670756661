import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { TutorialId } from "../games/mines/coach/patterns.ts";

export type Tutorial = {
  id: TutorialId;
  title: MessageDescriptor;
  /** What a newcomer must know before the idea. */
  basics?: MessageDescriptor;
  idea: MessageDescriptor;
  /** Rows of a small picture, in which . is an empty cell, ? a covered one and F a flag. */
  picture: string;
};

export const TUTORIALS: Tutorial[] = [
  {
    id: "numbers",
    title: msg`What a number means`,
    basics: msg`The aim is to open every cell that has no mine, and opening a mine loses. A flag is your note that a cell is a mine.`,
    idea: msg`A number counts the mines in the eight cells around it. If it touches only that many covered cells, they are mines. Once it has its mines, the rest are safe.`,
    picture: "?F1. 111. ....",
  },
  {
    id: "1-1",
    title: msg`The 1-1`,
    idea: msg`Look for two 1s side by side, often at an edge. If the second touches all of the first one’s covered cells, they share the mine, and its other cells are safe.`,
    picture: "???? ???? 112?",
  },
  {
    id: "1-2",
    title: msg`The 1-2`,
    idea: msg`A 2 can share only one mine with the 1 beside it. If the 2 has just one cell of its own, that is a mine, and the cells that only the 1 touches are safe.`,
    picture: "???? ???F ?12?",
  },
  {
    id: "1-2-1",
    title: msg`The 1-2-1 and 1-2-2-1`,
    idea: msg`Along a wall, a 1-2-1 has its mines beside the 1s, and a 1-2-2-1 has them beside the 2s. The other cells that these numbers touch are safe.`,
    picture: "???? ?FF? 1221",
  },
  {
    id: "reduced",
    title: msg`Patterns in disguise`,
    idea: msg`Take the known mines off each number: a 3 that touches two flags is a 1. Then look for a 1-1 or a 1-2 in what is left.`,
    picture: "???? 232? 1F1?",
  },
  {
    id: "hole",
    title: msg`Holes`,
    idea: msg`A number at the mouth of a hole has its mines in the hole’s walls. If the number inside is the same, it has them too, and all that lies beyond it is safe.`,
    picture: "???? ?1?? 111?",
  },
  {
    id: "chain",
    title: msg`Chains of three numbers`,
    idea: msg`When no two numbers are enough, suppose that a cell is a mine, and follow what that forces from one number to the next. If the third cannot be satisfied, the cell is safe.`,
    picture: "???? ?311 ?1.1",
  },
  {
    id: "count",
    title: msg`Counting the mines`,
    idea: msg`Near the end, add up the fewest mines that the numbers still need. If no more than those are left, every cell that touches no number is safe.`,
    picture: "??1. ?F21 12F1",
  },
  {
    id: "guess",
    title: msg`50/50s and guessing well`,
    idea: msg`When nothing is safe, compare the risks: one mine among five cells beats one among two. If no number can ever tell two cells apart, guess at once, since waiting cannot help.`,
    picture: "F??F F33F 1111",
  },
];
