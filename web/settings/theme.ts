import { createStored } from "../ui/stored.ts";

export type Theme = "system" | "light" | "dark";

export const [theme, setTheme] = createStored<Theme>("theme", "system");
