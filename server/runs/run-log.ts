import { closeSync, existsSync, fstatSync, fsyncSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { nameDiskFault } from "../disk-faults.ts";
import { limits } from "../limits.ts";

export interface LogWriter {
  write(text: string): void;
  close(): { truncated: boolean };
}

export interface LogSlice {
  text: string;
  offset: number;
  nextOffset: number;
  totalBytes: number;
  /** Further output is held back until the run ends. */
  full: boolean;
}

const TAIL_BYTES = limits.maxLogSliceBytes;
const MARK_BYTES = 100;
const HEAD_BYTES = limits.maxLogBytes - TAIL_BYTES - MARK_BYTES;

/** Keeps the start and the end of a long log, since the end is where a test run says what failed. */
export function openLog(path: string): LogWriter {
  // Deleting the logs is an obvious way to make room on a full disk.
  mkdirSync(dirname(path), { recursive: true });

  const file = openSync(path, "w");
  let totalBytes = 0;
  let tail = Buffer.alloc(0);

  function append(content: Buffer | string): void {
    try {
      writeFileSync(file, content);
    } catch (error) {
      throw nameDiskFault(error, path);
    }
  }

  return {
    write(text) {
      const bytes = Buffer.from(text);
      const room = Math.max(0, HEAD_BYTES - totalBytes);
      totalBytes += bytes.length;

      if (room > 0) append(bytes.subarray(0, room));
      if (bytes.length > room) tail = Buffer.concat([tail, bytes.subarray(room)]).subarray(-TAIL_BYTES);
    },
    close() {
      const droppedBytes = totalBytes - HEAD_BYTES - tail.length;

      try {
        if (droppedBytes > 0) append(`\n[${droppedBytes} bytes of output were left out here]\n`);
        append(tail);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }

      return { truncated: droppedBytes > 0 };
    },
  };
}

/** Reads from an offset, or the end of the log when there is none. Null if the run has no log. */
export function readLog(path: string, from: number | null, maxBytes: number): LogSlice | null {
  if (!existsSync(path)) return null;

  const file = openSync(path, "r");
  try {
    const totalBytes = fstatSync(file).size;
    const offset = Math.min(from ?? Math.max(0, totalBytes - maxBytes), totalBytes);
    const bytes = Buffer.alloc(Math.min(maxBytes, totalBytes - offset));
    readSync(file, bytes, 0, bytes.length, offset);

    // The decoder holds back a character that the slice cuts, and the next slice starts with it.
    const decoder = new StringDecoder();
    const text = decoder.write(bytes);
    const isLast = offset + bytes.length === totalBytes;
    const heldBytes = isLast || decoder.end() === "" ? 0 : bytes.length - bytes.findLastIndex((byte) => byte >= 0xc0);

    return { text, offset, nextOffset: offset + bytes.length - heldBytes, totalBytes, full: totalBytes >= HEAD_BYTES };
  } finally {
    closeSync(file);
  }
}
