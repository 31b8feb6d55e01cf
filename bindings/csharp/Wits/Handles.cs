using System;
using System.Runtime.InteropServices;

namespace Wits
{
    // Each is made from a plain pointer, not by the marshaller, whose constructor a code stripper could remove.
    internal abstract class Handle : SafeHandle
    {
        protected Handle(IntPtr pointer) : base(IntPtr.Zero, true) => SetHandle(pointer);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Free();

        protected override bool ReleaseHandle()
        {
            Free();
            return true;
        }
    }

    internal sealed class ProgramHandle : Handle
    {
        public ProgramHandle(IntPtr pointer) : base(pointer) { }
        protected override void Free() => Native.wits_program_free(handle);
    }

    internal sealed class CrowdHandle : Handle
    {
        public CrowdHandle(IntPtr pointer) : base(pointer) { }
        protected override void Free() => Native.wits_crowd_free(handle);
    }

    internal sealed class OutputHandle : Handle
    {
        public OutputHandle(IntPtr pointer) : base(pointer) { }
        protected override void Free() => Native.wits_output_free(handle);
    }

    internal sealed class SavedHandle : Handle
    {
        public SavedHandle(IntPtr pointer) : base(pointer) { }
        protected override void Free() => Native.wits_saved_free(handle);
    }

    internal sealed class SchedulerHandle : Handle
    {
        public SchedulerHandle(IntPtr pointer) : base(pointer) { }
        protected override void Free() => Native.wits_scheduler_free(handle);
    }

    internal sealed class LinkHandle : Handle
    {
        public LinkHandle(IntPtr pointer) : base(pointer) { }
        protected override void Free() => Native.wits_link_free(handle);
    }
}
