function* primes() {
  const found = [];
  for (let n = 2; ; n++) {
    if (found.every((p) => n % p !== 0)) {
      found.push(n);
      yield n;
    }
  }
}

const source = primes();
const first = [];
while (first.length < 40) first.push(source.next().value);
print(JSON.stringify({ first: first.slice(-5), sum: first.reduce((a, b) => a + b), root: Math.sqrt(first[39]) }));
print("a1b22c333".replace(/\d+/g, (digits) => `<${digits.length}>`));

const counts = new java.util.TreeMap();
for (let word of "to be or not to be".split(" ")) counts.put(word, String(word.length));
print(counts);
new java.lang.Runnable({ run: () => print("called from Java") }).run();
try {
  java.lang.Integer.parseInt("x");
} catch (error) {
  print(error.javaException);
}
