#!/bin/sh
# Makes languages.json from the real generators. It needs python3, java, dotnet and Clang's libc++:
#   sh languages.sh > languages.json
# Each line is a seed's first eight draws below each count, all from one stream.
set -e
cd "$(mktemp -d)"
SEEDS='0, 1, 8, 1798000000, 2147483647'
# Seeds past 32 bits or below 0, for the languages that take them.
LONGS='1798000000123 -8 9223372036854775807 -9223372036854775808'
COUNTS='1, 2, 6, 16, 1000, 1500000000'

cat > draws.py <<END
import random
for seed in [$SEEDS, *map(int, "$LONGS".split()), 10**30 + 7]:
    random.seed(seed)
    print("python", seed, *[random.randrange(count) for count in [$COUNTS] for _ in range(8)])
END
cat > Draws.java <<END
public class Draws {
  public static void main(String[] args) {
    for (String seed : "$SEEDS $LONGS".split(",? ")) {
      var random = new java.util.Random(Long.parseLong(seed));
      System.out.print("java " + seed);
      for (int count : new int[] {$COUNTS}) for (int i = 0; i < 8; i++) System.out.print(" " + random.nextInt(count));
      System.out.println();
    }
  }
}
END
cat > draws.cpp <<END
#include <iostream>
#include <random>
int main() {
  for (int seed : {$SEEDS}) {
    std::mt19937 engine(seed);
    std::cout << "libcxx " << seed;
    for (int count : {$COUNTS})
      for (int i = 0; i < 8; i++) std::cout << " " << std::uniform_int_distribution<int>(0, count - 1)(engine);
    std::cout << "\n";
  }
}
END
dotnet new console --no-restore -o sharp >&2
cat > sharp/Program.cs <<END
foreach (int seed in new[] {$SEEDS}) {
  var random = new System.Random(seed);
  System.Console.Write("dotnet " + seed);
  foreach (int count in new[] {$COUNTS}) for (int i = 0; i < 8; i++) System.Console.Write(" " + random.Next(0, count));
  System.Console.WriteLine();
}
END
dotnet build sharp --source . -p:UseAppHost=false -p:UseSharedCompilation=false -nodeReuse:false -o built >&2
clang++ -stdlib=libc++ -o draws draws.cpp

{ python3 draws.py; java Draws.java; dotnet built/sharp.dll; ./draws; } |
  sed -E "s/^(\w+) ([-0-9]+) (.*)/{\"name\":\"\1\",\"seed\":\"\2\",\"counts\":[$COUNTS],\"values\":[\3]}/; s/([0-9]) +/\1,/g; s/, /,/g" |
  sed '1s/^/[\n/; $!s/$/,/; $s/$/\n]/'
