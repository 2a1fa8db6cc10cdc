import { type NavigateOptions, useBeforeLeave, useNavigate } from "@solidjs/router";

type Navigate = (to: string, options?: Partial<NavigateOptions>) => void;

/** For where an answer leads. Call it as the request leaves: a user who has moved on by the answer stays there. */
export function useNavigateLater(): () => Navigate {
  const navigate = useNavigate();
  let moves = 0;

  // The address alone misses a user who left and came back, and the count stops when the caller goes.
  useBeforeLeave(() => moves++);
  const place = () => `${moves} ${window.location.href}`;

  return () => {
    const from = place();

    return (to, options) => {
      if (place() === from) navigate(to, options);
    };
  };
}
