/** Counts from now on the HTTP responses that a page gets, with their headers, and the socket messages that it gets and sends. */
export async function countBytes({ context, page }) {
  const bytes = { http: 0, socket: 0, sent: 0 };
  const network = await context.newCDPSession(page);
  network.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes.http += encodedDataLength;
  });
  for (const [kind, event] of Object.entries({ socket: "Received", sent: "Sent" })) {
    network.on(`Network.webSocketFrame${event}`, ({ response }) => {
      bytes[kind] += Buffer.byteLength(response.payloadData);
    });
  }
  await network.send("Network.enable");
  return bytes;
}
