import { createRoot } from "react-dom/client";
import { watchForKey } from "./api/key.ts";
import { App } from "./shell/app.tsx";

watchForKey();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
