//! Korean particles, which depend on how the word before them is pronounced.

/// How the last syllable of a word ends.
#[derive(PartialEq)]
enum Ending {
    Vowel,
    /// The consonant ㄹ, which takes 로 like a vowel, and not 으로.
    Rieul,
    Consonant,
}

/// Appends the form of a particle that fits the word's last sound.
pub fn attach(word: &str, after_consonant: &str, after_vowel: &str) -> String {
    let needs_consonant_form = match word.chars().rev().find(|c| c.is_alphanumeric()).map(ending) {
        Some(Ending::Consonant) => true,
        Some(Ending::Rieul) => !after_consonant.starts_with('으'),
        Some(Ending::Vowel) | None => false,
    };
    format!("{word}{}", if needs_consonant_form { after_consonant } else { after_vowel })
}

/// How a Hangul syllable ends, or the Korean name of a digit or a Latin letter.
fn ending(last: char) -> Ending {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    match last.to_ascii_uppercase() {
        '가'..='힣' => match (last as u32 - '가' as u32) % FINALS {
            0 => Ending::Vowel,
            RIEUL => Ending::Rieul,
            _ => Ending::Consonant,
        },
        '1' | '7' | '8' | 'L' | 'R' => Ending::Rieul,
        '0' | '3' | '6' | 'M' | 'N' => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::attach;

    #[test]
    fn the_particle_follows_the_last_spoken_syllable() {
        assert_eq!(attach("(2, 0)", "은", "는"), "(2, 0)은");
        assert_eq!(attach("(0, 2)", "은", "는"), "(0, 2)는");
        assert_eq!(attach("기둥", "을", "를"), "기둥을");
        assert_eq!(attach("보", "을", "를"), "보를");
        assert_eq!(attach("M", "이", "가"), "M이");
        assert_eq!(attach("(1, 1)", "으로", "로"), "(1, 1)로");
        assert_eq!(attach("(1, 3)", "으로", "로"), "(1, 3)으로");
    }
}
