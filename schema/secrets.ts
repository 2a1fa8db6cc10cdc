import { builder } from "./builder.ts";

export const SecretInput = builder.inputType("SecretInput", {
  description: "An environment variable for a program, or a header for a URL.",
  fields: (t) => ({
    name: t.string({ required: true, description: "Its name, which is shown." }),
    value: t.string({ required: true, description: "Its value, which is kept in the key file and never shown." }),
  }),
});
