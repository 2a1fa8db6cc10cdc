import { createSignal } from "solid-js";

/** Browsers offer notifications only on localhost and HTTPS. */
const isSupported = "Notification" in window && window.isSecureContext;

const [permission, setPermission] = createSignal<NotificationPermission | "unsupported">(
  isSupported ? Notification.permission : "unsupported",
);

export { permission };

export async function askPermission(): Promise<void> {
  if (isSupported) setPermission(await Notification.requestPermission());
}
