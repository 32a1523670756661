import { createContext, type ReactNode } from "react";

type Frame = {
  banners: ReactNode;
  /** Stands at the foot of the page. Over a board it waits in the menu. */
  news?: ReactNode;
  /** A pupil's page or the projector, which offers nothing but the work in hand. */
  inClass?: boolean;
  /** Says which pupil's page this is. */
  who?: ReactNode;
};

/** What the app puts around every page. */
export const FrameContext = createContext<Frame>({ banners: null });
