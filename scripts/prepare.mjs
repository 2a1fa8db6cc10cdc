// npm runs this before it packs, and when it installs from Git. A build that is current is kept.
import { buildStamp, installStamp } from "./stamps.mjs";

// Only `npm ci` is sure to have installed what the lock file says.
if (process.env.npm_command === "ci") installStamp.write();

if (!buildStamp.isCurrent()) await import("./build.mjs");
