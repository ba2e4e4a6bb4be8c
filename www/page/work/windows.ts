// What the page's windows tell each other about the work that they share.

interface News {
  kind: "opened" | "deleted" | "saved";
  id: string;
}

const channel = new BroadcastChannel("jugglefest:work");

export const tellOtherWindows = (news: News): void => channel.postMessage(news);

export function onNewsFromOtherWindows(listener: (news: News) => void): void {
  channel.addEventListener("message", ({ data }) => listener(data));
}
