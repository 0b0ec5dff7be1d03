//! What Korean says differently from how it writes it.

/// These count in native numbers, where a voice would read digits as Sino-Korean ones.
const NATIVE_COUNTERS: [char; 5] = ['명', '쌍', '개', '칸', '곳'];
const ONES: [&str; 10] = ["", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"];
const TENS: [&str; 10] = ["", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];
/// A cell is said as "…열", after which a particle that suited its number may no longer fit.
const PARTICLES: [[&str; 2]; 5] = [
    ["열는 ", "열은 "],
    ["열가 ", "열이 "],
    ["열를 ", "열을 "],
    ["열와 ", "열과 "],
    ["열으로", "열로"],
];

pub fn said_aloud(text: &str) -> String {
    let words: Vec<_> = text.split(' ').map(|word| counted(word).unwrap_or(word.into())).collect();
    PARTICLES.iter().fold(words.join(" "), |text, [wrong, right]| text.replace(wrong, right))
}

/// "6명이" as "여섯 명이".
fn counted(word: &str) -> Option<String> {
    let (digits, rest) = word.split_at(word.find(|it: char| !it.is_ascii_digit())?);
    let count: usize = digits.parse().ok().filter(|count| (1..100).contains(count))?;
    let tens = if count == 20 { "스무" } else { TENS[count / 10] };
    (rest.starts_with(NATIVE_COUNTERS) && !rest.starts_with("개월"))
        .then(|| format!("{tens}{} {rest}", ONES[count % 10]))
}
