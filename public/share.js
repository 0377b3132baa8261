// Part of the service worker. The system's share sheet posts a list here, and My themes picks it up.
async function receive(request) {
  const cache = await caches.open('hangman-shared');
  await cache.put('share', new Response(await request.formData()));
  return Response.redirect('./#/themes', 303);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'POST' && request.url === new URL('share', location.href).href)
    event.respondWith(receive(request));
});
