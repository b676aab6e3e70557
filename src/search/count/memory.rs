//! How much memory this process can still take.

/// The bytes that the system has available, or fewer if a cgroup's limit leaves fewer.
pub fn available() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // A system that reports nothing, such as a chroot without /proc, sets no limit.
    let bytes = if system.total_memory() == 0 { u64::MAX } else { system.available_memory() };
    #[cfg(target_os = "linux")]
    let bytes = bytes.min(cgroups::own_room().unwrap_or(u64::MAX));
    bytes
}

/// Containers, Slurm and systemd limit memory by cgroups. sysinfo 0.38 reads only the root one,
/// and the later versions, which read a process's own, need Rust 1.95.
#[cfg(target_os = "linux")]
mod cgroups {
    use std::fs::read_to_string;
    use std::path::Path;

    use procfs::ProcessCGroup;
    use procfs::process::{MountInfo, Process};

    pub fn own_room() -> Option<u64> {
        let process = Process::myself().ok()?;
        let (groups, mounts) = (process.cgroups().ok()?.0, process.mountinfo().ok()?);
        mounts.iter().flat_map(|mount| groups.iter().filter_map(|group| room(group, mount))).min()
    }

    /// The least room under any limit of `group` and its ancestors, if `mount` shows them.
    /// Cached files are not counted as used, because the kernel drops them when it needs to.
    fn room(group: &ProcessCGroup, mount: &MountInfo) -> Option<u64> {
        let is_for_memory = group.controllers.iter().any(|name| name == "memory")
            && mount.super_options.contains_key("memory");
        let (limits, used_key): (&[_], _) = match mount.fs_type.as_str() {
            "cgroup2" if group.hierarchy == 0 => (&["memory.max", "memory.high"], "anon "),
            "cgroup" if is_for_memory => (&["memory.limit_in_bytes"], "total_rss "),
            _ => return None,
        };
        let room_in = |ancestor: &Path| {
            let read =
                |file: &str| read_to_string(mount.mount_point.join(ancestor).join(file)).ok();
            let number = |text: &str| text.trim().parse::<u64>().ok();
            let limit = limits.iter().filter_map(|file| number(&read(file)?)).min()?;
            let statistics = read("memory.stat").unwrap_or_default();
            let used = statistics.lines().find_map(|line| number(line.strip_prefix(used_key)?));
            Some(limit.saturating_sub(used.unwrap_or(0)))
        };
        let own = Path::new(&group.pathname).strip_prefix(&mount.root).ok()?;
        own.ancestors().filter_map(room_in).min()
    }

    #[test]
    fn the_tightest_limit_of_a_cgroup_and_its_ancestors_applies() {
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::create_dir_all(folder.path().join("job/task")).unwrap();
        for (file, text) in [
            ("job/task/memory.max", "max\n"),
            ("job/memory.max", "900\n"),
            ("job/task/memory.limit_in_bytes", "500\n"),
            ("job/task/memory.stat", "total_rss 20\n"),
            ("job/memory.stat", "file 700\nanon 100\n"),
        ] {
            std::fs::write(folder.path().join(file), text).unwrap();
        }
        let rooms = [("cgroup2", 0), ("cgroup", 4), ("ext4", 0)].map(|(kind, hierarchy)| {
            let line =
                format!("1 0 0:1 /slurm {} rw - {kind} none memory", folder.path().display());
            let (controllers, pathname) = (vec!["memory".into()], "/slurm/job/task".into());
            let group = ProcessCGroup { hierarchy, controllers, pathname };
            room(&group, &MountInfo::from_line(&line).unwrap())
        });
        assert_eq!(rooms, [Some(800), Some(480), None]);
    }
}
