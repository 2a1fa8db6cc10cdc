import { type NavigateOptions, useNavigate } from "@solidjs/router";

type Navigate = (to: string, options?: Partial<NavigateOptions>) => void;

/** For where an answer leads. Call it as the request leaves: a user who has moved on by the answer stays there. */
export function useNavigateLater(): () => Navigate {
  const navigate = useNavigate();

  return () => {
    const from = window.location.href;

    return (to, options) => {
      if (window.location.href === from) navigate(to, options);
    };
  };
}
