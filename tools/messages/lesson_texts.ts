// The course's English texts, which stand beside their programs in examples/, with the ids that translations give them.
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

interface Lesson {
  title: string;
  description: string;
  question: string;
  choices?: string[];
  answer?: string;
  moments?: { note: string }[];
  task?: { text: string };
}

const EXAMPLES = join(import.meta.dirname, "../../examples");
const json = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

export function lessonTexts(): [id: string, text: string][] {
  const chapters = globSync(join(EXAMPLES, "course.json")).flatMap((file) => json(file) as { name: string; title: string }[]);
  const texts = chapters.map(({ name, title }): [string, string] => [`chapter-${name}`, title]);
  for (const file of globSync(join(EXAMPLES, "*/example.json")).sort()) {
    const { title, description, question, choices = [], answer, moments = [], task } = json(file) as Lesson;
    const parts: Record<string, string | undefined> = { title, description, question };
    for (const [index, choice] of choices.entries()) parts[`choice-${String(index + 1)}`] = choice;
    parts.answer = answer;
    for (const [index, { note }] of moments.entries()) parts[`moment-${String(index + 1)}`] = note;
    parts.task = task?.text;
    for (const [part, text] of Object.entries(parts)) {
      if (text) texts.push([`lesson-${basename(dirname(file))}-${part}`, text]);
    }
  }
  return texts;
}
