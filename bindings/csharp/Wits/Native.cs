using System;
using System.Runtime.InteropServices;

namespace Wits
{
    // The functions of wits.h. Every struct is blittable and nothing calls back, so no marshalling allocates and
    // ahead-of-time compilers need no help.
    internal static class Native
    {
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "wits_c";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        // The WITS_VERSION that these were written for.
        public const uint Version = 1;

        [DllImport(Library, CallingConvention = C)]
        public static extern uint wits_version();
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr wits_last_error();

        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_load(byte[] bytes, UIntPtr length, out IntPtr program);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_load_bound(
            byte[] bytes, UIntPtr length, IntPtr[] contract, UIntPtr lines, out IntPtr program);
        [DllImport(Library, CallingConvention = C)]
        public static extern void wits_program_free(IntPtr program);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_fingerprint(ProgramHandle program, out ulong fingerprint);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_name(ProgramHandle program, ulong id, out IntPtr name);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_count(ProgramHandle program, Kind kind, out int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_find(ProgramHandle program, Kind kind, byte[] name, out int number);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_find_id(ProgramHandle program, Kind kind, ulong id, out int number);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_find_part(
            ProgramHandle program, Kind kind, int number, byte[] name, out int part);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_item(ProgramHandle program, Kind kind, int number, out RawItem item);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_part(
            ProgramHandle program, Kind kind, int number, int part, out RawItem item);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_program_uses(
            ProgramHandle program, int brain, Kind kind, int number, out byte uses);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_new(ProgramHandle program, int brain, out IntPtr crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern void wits_crowd_free(IntPtr crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern int wits_crowd_count(CrowdHandle crowd);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_add(CrowdHandle crowd, ulong seed, out int agent);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_optimize(CrowdHandle crowd, float effort);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_remove(CrowdHandle crowd, int agent);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_tick(CrowdHandle crowd, double dt, OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_tick_range(
            CrowdHandle crowd, int first, int count, double dt, OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_move(CrowdHandle crowd, ProgramHandle edited, OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_crowd_restore(
            CrowdHandle crowd, SavedHandle saved, OutputHandle output, out int agent);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_set(CrowdHandle crowd, int agent, int number, Value value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_get(CrowdHandle crowd, int agent, int number, out Value value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_set_list(
            CrowdHandle crowd, int agent, int list, Value[] cells, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_get_list(
            CrowdHandle crowd, int agent, int list, [Out] Value[] buffer, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_post(
            CrowdHandle crowd, int agent, int number, Value[] values, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_report(
            CrowdHandle crowd, int agent, int action, uint ticket, Outcome outcome, Value[] values, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_start(CrowdHandle crowd, int agent, OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_tick(CrowdHandle crowd, int agent, double dt, OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_stop(CrowdHandle crowd, int agent, OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_state(CrowdHandle crowd, int agent, out RawState state);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_running(
            CrowdHandle crowd, int agent, [Out] RunningAction[] buffer, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_set_variant(CrowdHandle crowd, int agent, int variant);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_blend(CrowdHandle crowd, int agent, int from, int to, float share);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_learned(
            CrowdHandle crowd, int agent, [Out] LearnedWeight[] buffer, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_unlearn(CrowdHandle crowd, int agent);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_agent_save(CrowdHandle crowd, int agent, out IntPtr saved);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_output_new(out IntPtr output);
        [DllImport(Library, CallingConvention = C)]
        public static extern void wits_output_free(IntPtr output);
        [DllImport(Library, CallingConvention = C)]
        public static extern long wits_output_full_ticks(OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern int wits_output_command_count(OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_output_command(OutputHandle output, int index, out RawCommand command);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_output_argument(
            OutputHandle output, int index, int parameter, out Value value);
        [DllImport(Library, CallingConvention = C)]
        public static extern int wits_output_fault_count(OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_output_fault(OutputHandle output, int index, out RawFault fault);
        [DllImport(Library, CallingConvention = C)]
        public static extern int wits_output_change_count(OutputHandle output);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_output_change(OutputHandle output, int index, out RawChange change);

        [DllImport(Library, CallingConvention = C)]
        public static extern void wits_saved_free(IntPtr saved);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_saved_write(
            SavedHandle saved, [Out] byte[] buffer, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_saved_read(byte[] bytes, UIntPtr length, out IntPtr saved);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_saved_origin(SavedHandle saved, out ulong brainId, out ulong fingerprint);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_saved_entities(
            SavedHandle saved, [Out] ulong[] buffer, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_saved_remap(SavedHandle saved, ulong[] from, ulong[] to, UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_scheduler_new(
            Level[] levels, UIntPtr count, float margin, int budget, out IntPtr scheduler);
        [DllImport(Library, CallingConvention = C)]
        public static extern void wits_scheduler_free(IntPtr scheduler);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_scheduler_begin_frame(SchedulerHandle scheduler, double dt);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_scheduler_turn(
            SchedulerHandle scheduler, CrowdHandle crowd, int agent, float distance, out Turn turn);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_link_open(ushort port, byte[] game, out IntPtr link);
        [DllImport(Library, CallingConvention = C)]
        public static extern void wits_link_free(IntPtr link);
        [DllImport(Library, CallingConvention = C)]
        public static extern ushort wits_link_port(LinkHandle link);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte wits_link_is_attached(LinkHandle link);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_link_poll(LinkHandle link, ProgramHandle current, out IntPtr edited);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_link_refuse(LinkHandle link, byte[] reason);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_link_watch(
            LinkHandle link, ulong id, byte[] name, CrowdHandle crowd, int agent, double dt);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_link_forget(LinkHandle link, ulong id);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status wits_link_trouble(LinkHandle link, out IntPtr trouble);
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawItem
    {
        public ulong Id;
        public IntPtr Name;
        public DataType Type;
        public int Choice;
        public Role Role;
        public int Parts, Most;
        public byte Lasting;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawState
    {
        public double Time, NextDeadline;
        public Outcome Outcome;
        public byte Running;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawCommand
    {
        public IntPtr Args;
        public int ArgCount, Agent;
        public Op Op;
        public int Action;
        public uint Ticket;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawFault
    {
        public IntPtr Message;
        public int Agent;
        public FaultKind Kind;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct RawChange
    {
        public ulong Id;
        public IntPtr Name;
        public int Agent;
        public ChangeKind Kind;
        public uint Ticket;
    }
}
