// npm runs this before it packs, and when it installs from Git. A build that is current is kept.
import { buildStamp } from "./stamps.mjs";

if (!buildStamp.isCurrent()) await import("./build.mjs");
