import { escapePattern } from "../markdown/labels.ts";

const optionalMarks = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}еЕ])\p{M}+/gu;

/** Normalizing sorts the marks on a letter in quadratic time. No script needs more than 30. */
const piledMarks = /([\p{M}ﾞﾟ]{30})[\p{M}ﾞﾟ]+/gu;

const letterWithMarks = /.[\p{M}ﾞﾟ]*/gsu;

/** Where a query's words are in a text, compared as the server's index compares them. */
export function* matchesIn(text: string, query: string): Generator<{ start: number; end: number }, undefined> {
  const words = fold(query).match(/\S+/g);
  if (!words) return;

  // Folding changes lengths, so each unit of the folded text remembers the letter that it came from.
  const starts: number[] = [];
  const ends: number[] = [];
  const known = new Map<string, string>();
  const folded = text.replace(letterWithMarks, (letter, start: number) => {
    const plain = known.get(letter) ?? fold(letter);
    known.set(letter, plain);

    for (let unit = 0; unit < plain.length; unit += 1) {
      starts.push(start);
      ends.push(start + letter.length);
    }

    return plain;
  });

  for (const { 0: word, index } of folded.matchAll(new RegExp(words.map(escapePattern).join("|"), "giu")))
    yield { start: starts[index] as number, end: ends[index + word.length - 1] as number };
}

export function fold(text: string): string {
  return text
    .replace(piledMarks, "$1")
    .normalize("NFKD")
    .replace(optionalMarks, "")
    .normalize("NFC")
    .toUpperCase()
    .toLowerCase();
}
