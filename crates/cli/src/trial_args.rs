//! The flags that say which inputs a program gets, and what it is held to.

use crate::args::FormatArgs;
use crate::files;
use crate::say::{self, tr};
use std::time::Duration;
use tromino_core::Covering;
use tromino_trial::Plan;
use tromino_words::{FormatChoice, Quoted, Text, parse};

/// How far the generated inputs go.
#[derive(clap::Args)]
pub(crate) struct Reach {
    #[arg(long, value_name = "K", help = tr(say::MAX_K_HELP))]
    max_k: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 1, help = tr(say::SEED_HELP))]
    pub(crate) seed: u64,
}

impl Reach {
    pub(crate) fn max_k(&self) -> Result<Option<u32>, Text> {
        let parse = |value| parse::number("--max-k", value, 1, Covering::MAX_K.into());
        Ok(self.max_k.as_deref().map(parse).transpose()?.map(|k| k as u32))
    }
}

#[derive(clap::Args)]
pub(crate) struct TrialArgs {
    #[arg(long, value_name = "SECONDS", default_value = "5", help = tr(say::TIME_LIMIT_HELP))]
    time_limit: String,
    #[arg(long, value_name = "MB", default_value = "256", help = tr(say::SIZE_LIMIT_HELP))]
    size_limit: String,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    format: FormatArgs,
}

impl TrialArgs {
    pub(crate) fn judge(&self) -> Result<Option<FormatChoice>, Text> {
        // An override alone names no judge, and is refused.
        let is_given = self.format.settings().iter().any(|(_, value)| value.is_some());
        is_given.then(|| self.format.named_choice()).transpose()
    }

    pub(crate) fn plan(&self) -> Result<Plan, Text> {
        let choice = self.judge()?;
        let most = files::MAX_OUTPUT_BYTES as i64 >> 20;
        let megabytes = parse::number("--size-limit", &self.size_limit, 1, most)?;
        Ok(Plan {
            format: choice.as_ref().map(|choice| choice.format()),
            max_k: self.reach.max_k()?.or(choice.map(|choice| choice.preset().max_k)),
            seed: self.reach.seed,
            output_limit: (megabytes as u64) << 20,
            count_all: false,
            part: None,
            terms: None,
        })
    }

    pub(crate) fn time_limit(&self) -> Result<Duration, Text> {
        match self.time_limit.parse() {
            Ok(seconds @ 0.01..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(say::BAD_SECONDS.with([&Quoted(&self.time_limit)])),
        }
    }
}
