// The least that a hangman without a framework can do: one word and 26 keys.
const WORD = 'BASELINE';
const tried = new Set();

function draw() {
  document.getElementById('word').textContent = WORD.replace(/./g, (letter) =>
    tried.has(letter) ? letter : '_',
  );
  for (const { dataset } of document.querySelectorAll('button')) {
    const outcome = WORD.includes(dataset.letter) ? 'hit' : 'miss';
    dataset.state = tried.has(dataset.letter) ? outcome : 'unused';
  }
}

function guess(letter) {
  tried.add(letter);
  draw();
}

for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
  const button = document.createElement('button');
  button.textContent = button.dataset.letter = letter;
  button.addEventListener('click', () => guess(letter));
  document.getElementById('keys').append(button);
}
addEventListener('keydown', ({ key }) => guess(key.toUpperCase()));
draw();
