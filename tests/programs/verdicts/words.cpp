// Counts and sorts words with the standard library: words PERCENT. Its cost lies in a hundred small functions, most of
// them inlined. PERCENT scales the work of tenth().

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

volatile size_t sink = 0;

} // namespace

extern "C" __attribute__((noinline)) void tenth(const char* text, size_t size, long passes)
{
    size_t hash = 0;
    while (passes-- > 0) {
        for (size_t i = 0; i < size; ++i)
            hash = (hash ^ static_cast<size_t>(text[i])) * 1099511628211UL;
    }
    sink = hash;
}

int main(int count, char** arguments)
{
    const long percent = count > 1 ? std::stol(arguments[1]) : 100;
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run must do the same work
    for (int page = 0; page < 100; ++page) {
        std::vector<std::string> words(6000);
        std::string text;
        for (std::string& word : words) {
            word = std::to_string(random() % 3000) + "-is-a-long-word";
            text += word;
        }
        std::map<std::string, size_t> ordered;
        std::unordered_map<std::string, size_t> hashed;
        for (const std::string& word : words)
            sink = ++ordered[word] + ++hashed[word];
        std::sort(words.begin(), words.end()); // NOLINT(modernize-use-ranges): it is built as C++17
        tenth(text.data(), 3072, percent);
    }
}
