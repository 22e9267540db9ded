/** What the tabs of one browser tell each other about its users. With no `login`, it is about all. */
interface News {
  type: 'signed-in' | 'forgotten';
  login?: string;
}

// One channel both sends and listens, so that a tab does not get its own messages.
let channel: BroadcastChannel | undefined;

export function tellTabs(news: News): void {
  connect().postMessage(news);
}

export function listenToTabs(signal: AbortSignal, onNews: (news: News) => void): void {
  connect().addEventListener('message', ({ data }) => onNews(data), { signal });
}

function connect(): BroadcastChannel {
  channel ??= new BroadcastChannel('chats/account');
  return channel;
}
