// The solver's thread. The first message is the compiled module, and each further one is a question.

import { answer, initSync } from "./solver.js";

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data === "string") postMessage(answer(data));
  else initSync({ module: data });
});
