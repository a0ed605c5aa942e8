// Makes vectors.json, with GCC 11 or later on glibc:
//   g++ -O2 -o vectors vectors.cpp && ./vectors > vectors.json && rm vectors
// g++ has no msvc generator and no xoshiro: their tests use published values.
#include <cstdio>
#include <cstdlib>
#include <random>

const unsigned SEEDS[] = {0, 1, 8, 2147483647u, 2147483648u, 4294967295u};
const long long COUNTS[] = {1, 6, 1000, 1500000000, 2147483646, 3000000000LL, 4294967296LL};

struct Glibc {
  explicit Glibc(unsigned seed) { srand(seed); }
  long long operator()() { return rand(); }
};

long long below(Glibc &, long long count) { return rand() % count; }

template <class Engine> long long below(Engine &engine, long long count) {
  return std::uniform_int_distribution<long long>(0, count - 1)(engine);
}

const char *separator = "[";

// One stream gives five outputs, the 10,000th, and then eight integers below each count.
template <class Engine> void print(const char *name) {
  for (unsigned seed : SEEDS) {
    Engine engine(seed);
    printf("%s\n{\"name\":\"%s\",\"seed\":%u,\"first\":[", separator, name, seed);
    separator = ",";
    for (int i = 0; i < 5; i++) printf("%s%lld", i ? "," : "", (long long)engine());
    for (int i = 5; i < 9999; i++) engine();
    printf("],\"tenThousandth\":%lld,\"below\":[", (long long)engine());
    for (long long count : COUNTS) {
      printf("%s{\"count\":%lld,\"values\":[", count == COUNTS[0] ? "" : ",", count);
      for (int i = 0; i < 8; i++) printf("%s%lld", i ? "," : "", below(engine, count));
      printf("]}");
    }
    printf("]}");
  }
}

int main() {
  print<Glibc>("glibc");
  print<std::minstd_rand0>("minstd");
  print<std::mt19937>("mt19937");
  puts("\n]");
}
