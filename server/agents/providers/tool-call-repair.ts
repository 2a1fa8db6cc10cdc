interface Fragment {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown } | null;
}

interface Chunk {
  choices?: { delta?: { tool_calls?: Fragment[] | null } }[];
}

interface Call {
  position: number;
  sentIndex: Fragment["index"];
  id: Fragment["id"];
  name: string;
  arguments: string;
}

/**
 * Rewrites the events of one streamed reply so that each tool call has an index of its own and text for arguments.
 * Providers leave the index out, give every call 0, or send an object, and the SDK then loses or rejects the call.
 */
export function createCallRepair(): (event: string) => string {
  const calls: Call[] = [];

  function repairFragment(fragment: Fragment): Fragment {
    const sent = fragment.function?.arguments ?? "";
    const text = typeof sent === "string" ? sent : JSON.stringify(sent);
    let call = continuedCall(calls, fragment);

    if (!call) {
      call = { position: calls.length, sentIndex: fragment.index, id: fragment.id, name: "", arguments: "" };
      calls.push(call);
    }

    const newName = call.name ? undefined : fragment.function?.name || undefined;

    call.name ||= newName ?? "";
    call.arguments += text;

    return { ...fragment, index: call.position, id: call.id, function: { name: newName, arguments: text } };
  }

  return (event) => {
    const chunk = event.includes('"tool_calls"') ? (parsed(event) as Chunk | undefined) : undefined;
    const delta = chunk?.choices?.[0]?.delta;

    if (!Array.isArray(delta?.tool_calls)) {
      return event;
    }

    delta.tool_calls = delta.tool_calls.map(repairFragment);

    return JSON.stringify(chunk);
  };
}

function continuedCall(calls: Call[], fragment: Fragment): Call | undefined {
  const candidates = calls.filter((call) => typeof fragment.index !== "number" || call.sentIndex === fragment.index);
  const sameId = fragment.id ? candidates.findLast((call) => call.id === fragment.id) : undefined;
  const call = sameId ?? candidates.at(-1);

  if (!call?.name || !fragment.function?.name) {
    return call;
  }

  // A name usually opens a call, but some providers repeat it on every fragment.
  if (sameId) {
    return fragment.function.arguments && isComplete(call) ? undefined : call;
  }

  return fragment.id || fragment.function.name !== call.name || isComplete(call) ? undefined : call;
}

function isComplete(call: Call): boolean {
  return call.arguments.trimEnd().endsWith("}") && parsed(call.arguments) !== undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
