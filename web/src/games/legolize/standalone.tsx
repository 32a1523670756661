// The steps by themselves, for a bundle. A page opened from a file can only route by its hash.
import "../../ui/page/tokens.css";
import "../../ui/page/base.css";
import "../../ui/controls/controls.css";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Steps } from "./Steps.tsx";

const root = document.getElementById("app");
if (root) {
  createRoot(root).render(
    <Router hook={useHashLocation}>
      <Steps />
    </Router>,
  );
}
