import { nodes } from "./client.ts";

/** The saved agent with this name, such as the preset "Developer". */
export async function agentNamed(workspace, name: string) {
  return nodes((await workspace.query("{ agents { edges { node { id name } } } }")).agents).find(
    (agent) => agent.name === name,
  );
}

export async function memberNamed(workspace, roomId: string, name: string) {
  const { room } = await workspace.query(
    "query ($id: ID!) { room(id: $id) { members { edges { node { id name } } } } }",
    { id: roomId },
  );

  return nodes(room.members).find((member) => member.name === name);
}
