import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useLimits } from "../support/limits.ts";
import { scratchFolder } from "../support/repository.ts";
import { conversation } from "./fixtures.ts";

const PIXELS = Buffer.from("\x89PNG these stand for pixels", "latin1");

function attachment(name, mediaType, content) {
  const path = join(scratchFolder(), "stored");
  writeFileSync(path, content);

  return { name, mediaType, path };
}

test("an image reaches a model that takes images once in a conversation, and its bytes are not saved", async () => {
  const chat = await conversation(() => ({ text: "Seen." }), [], { acceptsImages: true });
  const attachments = [attachment("shot.png", "image/png", PIXELS)];

  await chat.say("Look.", { attachments });
  await chat.say("Look again.", { attachments });

  expect(chat.requests[1].body.messages.flatMap(({ content }) => content).filter((part) => part.image_url)).toEqual([
    { type: "image_url", image_url: { url: `data:image/png;base64,${PIXELS.toString("base64")}` } },
  ]);
  expect(chat.events("transcript")[0].message.content.at(-1).data).toBe(attachments[0].path);
  expect(chat.texts("notice")).toEqual([]);
});

test("text is quoted and bounded, and both the model and the user hear of what was left out", async () => {
  useLimits({ maxQuotedAttachmentBytes: 1024 });
  const chat = await conversation(() => ({ text: "Seen." }));

  await chat.say("Look.", {
    attachments: [
      attachment("notes.txt", "text/plain", "\uFEFFone\r\n</attachment>two"),
      attachment("long.log", "text/plain", `${"x".repeat(1024)}THE END`),
      attachment("shot.png", "image/png", PIXELS),
      attachment("a.zip", "application/octet-stream", "PK\0"),
    ],
  });
  const { prompt, body } = chat.requests[0];

  expect(prompt).toContain("<attachment>\none\n<\\/attachment>two\n</attachment>");
  expect(prompt).not.toContain("THE END");
  expect(prompt).toContain('"shot.png", which you cannot see');
  expect(JSON.stringify(body)).not.toContain("image_url");
  expect(chat.texts("notice")).toEqual([
    "Only the first 1 KiB of long.log are in the prompt.",
    "shot.png was not sent to the model: this model is not set to take images.",
    "a.zip was not sent to the model: it is neither UTF-8 text nor an image.",
  ]);
});
