//! The languages that students write in, and how each reads the input.

/// The language of a program's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python 3.
    Python,
}

impl Language {
    pub(crate) const ALL: [Self; 4] = [Self::C, Self::Cpp, Self::Java, Self::Python];

    /// Its name, for people.
    pub fn name(self) -> &'static str {
        ["C", "C++", "Java", "Python"][self as usize]
    }

    /// Its name in `diagnose()`, in links and in saved work.
    pub fn key(self) -> &'static str {
        ["c", "cpp", "java", "python"][self as usize]
    }

    /// The language with this [key](Self::key).
    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.key() == key)
    }

    /// The language of a file whose name has this `ending`, after its dot.
    pub fn with_ending(ending: &str) -> Option<Self> {
        match ending.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The statements that read whole numbers into the variables of each of these `lines` of input.
    pub(crate) fn reading(self, lines: &[Vec<&str>]) -> Vec<String> {
        let variables = lines.concat();
        let each = |form: &str, between| {
            let parts: Vec<_> = variables.iter().map(|name| form.replace('_', name)).collect();
            parts.join(between)
        };
        let names = each("_", ", ");
        match self {
            Self::C => vec![
                format!("int {names};"),
                format!("scanf(\"{}\", {});", each("%d", " "), each("&_", ", ")),
            ],
            Self::Cpp => {
                vec![format!("int {names};"), format!("std::cin >> {};", each("_", " >> "))]
            }
            Self::Java => vec![
                "java.util.Scanner in = new java.util.Scanner(System.in);".into(),
                format!("int {};", each("_ = in.nextInt()", ", ")),
            ],
            Self::Python => {
                let statement = |line: &Vec<&str>| match line[..] {
                    [name] => format!("{name} = int(input())"),
                    _ => format!("{} = map(int, input().split())", line.join(", ")),
                };
                lines.iter().map(statement).collect()
            }
        }
    }
}
