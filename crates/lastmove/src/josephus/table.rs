//! The survivors of all circles up to a size.

use std::sync::Arc;

use dashu_int::UBig;

use super::formula::{across, zigzag};
use super::seats::BLOCK;
use super::setup::{Counting, Setup};
use super::{Josephus, Method, Seats, circle, cost};
use crate::{Error, Int, Result};

const TASK: &str = "making the table";

impl Josephus {
    /// The survivor of each circle of 1 to N people, as a stream. This is not the order of
    /// leaving. A set-up that names a seat other than the first is refused, since smaller circles
    /// lack that seat; so are names and own numbers.
    ///
    /// A fixed step, `across` and `zigzag` take O(n) time and constant memory. Other set-ups play
    /// every circle, in O(n² log n).
    ///
    /// ```
    /// let survivors = lastmove::Josephus::new(10, 3)?.table()?.into_vec()?;
    /// assert_eq!(survivors, [1, 2, 2, 1, 4, 1, 4, 7, 1, 4]);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn table(&self) -> Result<Seats> {
        let setup = &*self.setup;
        setup.check_counting()?;
        let tied_to_seats = match setup.counting {
            Counting::Own { .. } => Some("--own"),
            _ if setup.names.is_some() => Some("--names"),
            _ if setup.seat == setup.first_seat() => None,
            _ if setup.first_out => Some("--first-out, except at the first seat"),
            _ => Some("--start, except at the first seat"),
        };
        if let Some(argument) = tied_to_seats {
            let message =
                format!("does not go with {argument}: the smaller circles lack some seats");
            return Err(Error::invalid("--table", message));
        }
        if setup.has_formula() && matches!(setup.method, Method::Auto | Method::Table) {
            return Ok(self.one_pass());
        }
        self.circle_by_circle()
    }

    fn one_pass(&self) -> Seats {
        let setup = self.setup.clone();
        // Nobody reads past 2^64 circles.
        let last = setup.people.to_u64().unwrap_or(u64::MAX);
        let step = setup.fixed_step().cloned().unwrap_or_default();
        let word_step = u64::try_from(&step).ok();
        let each = 2 + 6 * cost::words(&step) as u64;
        let work = cost::size(setup.people()) * each as f64;
        let mut meter = self.control.clone().max_work(u64::MAX).open_meter(TASK);
        // The classic game's survivor in the circle of `people`.
        let (mut people, mut survivor) = (0, 0);
        let write = move |seats: &mut [u64]| {
            let len = (last - people).min(seats.len().min(BLOCK) as u64);
            for seat in &mut seats[..len as usize] {
                people += 1;
                let smaller = survivor;
                survivor = match (&setup.counting, word_step) {
                    (Counting::Across, _) => across::survivor(people),
                    (Counting::Zigzag, _) => zigzag::survivor(people),
                    (_, Some(step)) if step < people => add_round(survivor, step, people),
                    (_, Some(step)) => add_round(survivor, step % people, people),
                    (_, None) => add_round(survivor, &step % people, people),
                };
                let position = if setup.first_out && people > 1 { smaller + 1 } else { survivor };
                let index = match setup.counting {
                    _ if !setup.reverse => position,
                    Counting::Zigzag => people - 1 - position,
                    _ if position == 0 => 0,
                    _ => people - position,
                };
                *seat = index + setup.first_seat();
            }
            meter.tick(len * each).map(|()| len as usize)
        };
        Seats::from_blocks(self.setup.people.clone(), work, &self.control, write)
    }

    fn circle_by_circle(&self) -> Result<Seats> {
        let people = self.setup.people();
        let typical = Setup {
            people: Int::from_unsigned(people - people / 2_u8),
            ..Setup::clone(&self.setup)
        };
        let each = match self.setup.formula() {
            Some(formula) => {
                formula.check_reach(people)?;
                typical.formula().map_or(0.0, |formula| formula.work(typical.people()))
            }
            None => circle::work(&typical, typical.people()),
        };
        let work = cost::size(people) * (each + 500.0);
        let advice = "use a smaller N: this set-up or method plays every circle apart";
        let mut meter = cost::meter(&self.control, TASK, work, advice)?;
        let (game, mut size) = (self.clone(), UBig::ZERO);
        let seats = std::iter::from_fn(move || {
            size += 1_u8;
            (size <= *game.setup.people()).then(|| {
                meter.tick(each as u64 + 500)?;
                let setup =
                    Setup { people: Int::from_unsigned(size.clone()), ..Setup::clone(&game.setup) };
                Josephus { setup: Arc::new(setup), control: game.control.clone() }.survivor()
            })
        });
        Ok(Seats::from_singles(self.setup.people.clone(), work, &self.control, seats))
    }

    /// The [`table`](Self::table), kept so that any circle of up to N people is then answered in
    /// constant time. It holds 4 bytes per circle.
    ///
    /// ```
    /// let table = lastmove::Josephus::new(1000, 3)?.survivor_table()?;
    /// assert_eq!(table.survivor(41), Some(31));
    /// assert_eq!(table.survivor(1001), None);
    /// # Ok::<(), lastmove::Error>(())
    /// ```
    pub fn survivor_table(&self) -> Result<SurvivorTable> {
        let mut table = self.table()?;
        let people = self.setup.stored_frame()?.people;
        table.check_whole()?;
        let mut survivors = self.control.allocate("the table", people.into())?;
        let mut block = vec![0; BLOCK];
        while let len @ 1.. = table.fill(&mut block)? {
            survivors.extend(block[..len].iter().map(|&seat| seat as u32));
        }
        Ok(SurvivorTable { survivors: Arc::new(survivors) })
    }
}

/// (`position` + `shift`) mod `people`, for both below `people`.
#[inline]
fn add_round(position: u64, shift: u64, people: u64) -> u64 {
    position.checked_sub(people - shift).unwrap_or(position.wrapping_add(shift))
}

/// The survivors of all circles up to a size, from [`Josephus::survivor_table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurvivorTable {
    survivors: Arc<Vec<u32>>,
}

impl SurvivorTable {
    /// The size of the largest circle.
    pub fn people(&self) -> u64 {
        self.survivors.len() as u64
    }

    /// The survivor's seat in a circle of `people`, or `None` outside the table.
    pub fn survivor(&self, people: u64) -> Option<u64> {
        let index = usize::try_from(people.checked_sub(1)?).ok()?;
        self.survivors.get(index).map(|&seat| seat.into())
    }
}
