import DOMPurify from "dompurify";
import MarkdownIt from "markdown-it";
import type { JSX } from "solid-js";
import { colourBlocks } from "../markdown/colour-blocks.ts";
import prose from "../markdown/markdown.module.css";
import { keepInProportion } from "../markdown/proportion.ts";
import { reachScrollers } from "../markdown/scrollers.ts";
import { downloadAddress, resolvePath, type Source, useCodePlace } from "./place.ts";

const parser = new MarkdownIt({ html: true, linkify: true }).use(keepInProportion);
parser.linkify.set({ fuzzyLink: false });

/** Text and its structure: nothing that runs, submits, styles or loads, except images, which are dealt with below. */
const ALLOWED = {
  ALLOWED_TAGS:
    `a abbr b blockquote br code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img ins kbd li ol p pre s
    samp span strong sub summary sup table tbody td tfoot th thead tr ul`.split(/\s+/),
  ALLOWED_ATTR: "align alt class colspan height href open rowspan src start title width".split(" "),
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true as const,
};

const LEAVES_REPOSITORY = /^\s*([a-z][a-z\d+.-]*:|[/\\]{2})/i;

/** A repository's Markdown file, whose links and images lead to the same commit. */
export default function RenderedDocument(props: { source: Source; path: string; text: string }): JSX.Element {
  const { source, path } = props;
  const place = useCodePlace();
  // The fragment belongs to a document that loads nothing, so no image is fetched before its address is replaced.
  const content = DOMPurify.sanitize(parser.render(props.text), ALLOWED) ?? new DocumentFragment();
  const element = (<div class={prose.prose} />) as HTMLElement;

  function redirectImage(image: HTMLImageElement): void {
    const address = image.getAttribute("src") ?? "";
    if (address.startsWith("data:image/")) return;

    const file = LEAVES_REPOSITORY.test(address) ? null : pathIn(address, path);
    if (file) {
      image.setAttribute("src", downloadAddress(source, file));
      return;
    }

    // Loading it would tell its host that the file was read.
    const standIn = image.ownerDocument.createElement(image.closest("a") ? "span" : "a");
    standIn.textContent = `[${image.alt || "Image"}]`;
    standIn.title = `Images from elsewhere are not loaded: ${address}`;
    if (standIn.localName === "a") standIn.setAttribute("href", address);
    image.replaceWith(standIn);
  }

  function redirectLink(link: Element): void {
    const address = link.getAttribute("href") ?? "";
    const file = LEAVES_REPOSITORY.test(address) ? null : pathIn(address, path);

    if (address.startsWith("#")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        headingAt(element, decoded(address.slice(1)))?.scrollIntoView();
      });
    } else if (/^(https?|mailto):/i.test(address)) {
      link.setAttribute("target", "_blank");
      link.setAttribute("rel", "noopener noreferrer");
    } else if (file === null) {
      link.removeAttribute("href");
    } else {
      link.setAttribute("href", place.to(file, Number(/#L(\d+)/.exec(address)?.[1]) || undefined));
    }
  }

  content.querySelectorAll("img").forEach(redirectImage);
  content.querySelectorAll("a[href]").forEach(redirectLink);
  for (const classed of content.querySelectorAll("[class]")) {
    if (!/^language-\S+$/.test(classed.className)) classed.removeAttribute("class");
  }
  element.append(content);
  colourBlocks(element);
  reachScrollers(element);

  return element;
}

function pathIn(address: string, file: string): string | null {
  return resolvePath(file, decoded(address.replace(/[?#].*/s, "")));
}

/** A percent sign that starts no escape stands for itself. */
function decoded(text: string): string {
  return new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? text;
}

/** Forges differ in what they make of punctuation, so only letters and digits are compared. */
function headingAt(page: Element, anchor: string): Element | undefined {
  const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

  return [...page.querySelectorAll("h1, h2, h3, h4, h5, h6")].find(
    ({ textContent }) => letters(textContent) === letters(anchor),
  );
}
