// Generated from threshold.cu by `deno task ptx`. Do not edit.
export const digest: string = "9cacf62787d8a904f349c193894920a4057770ac871318118e86ee1b2268f535";
export const ptx: string = `.version 8.0
.target sm_61
.address_size 64
.global .align 4 .u32 MAX_PLANES = 4;
.visible .entry threshold_u8x1(
.param .align 8 .b8 threshold_u8x1_param_0[24],
.param .align 8 .b8 threshold_u8x1_param_1[24],
.param .u32 threshold_u8x1_param_2,
.param .f32 threshold_u8x1_param_3
)
{
.reg .pred %p<34>;
.reg .b16 %rs<65>;
.reg .f32 %f<66>;
.reg .b32 %r<142>;
.reg .b64 %rd<18>;
ld.param.v2.u32 {%r8,%r9},[threshold_u8x1_param_0+8];
ld.param.v2.u32 {%r10,%r11},[threshold_u8x1_param_1+8];
ld.param.f32 %f1,[threshold_u8x1_param_3];
ld.param.u64 %rd3,[threshold_u8x1_param_1];
ld.param.u32 %r4,[threshold_u8x1_param_0+16];
ld.param.u64 %rd2,[threshold_u8x1_param_0];
mov.u32 %r12,%ntid.x;
mov.u32 %r13,%ctaid.x;
mov.u32 %r14,%tid.x;
mad.lo.s32 %r15,%r13,%r12,%r14;
shl.b32 %r1,%r15,4;
setp.ge.s32 %p1,%r1,%r9;
@%p1 bra $L0_2;
cvta.to.global.u64 %rd6,%rd3;
mov.u32 %r56,%ctaid.y;
shl.b32 %r57,%r56,1;
add.s32 %r58,%r4,-1;
min.s32 %r59,%r57,%r58;
mul.wide.s32 %rd7,%r59,%r8;
cvt.s64.s32 %rd8,%r1;
add.s64 %rd9,%rd7,%rd8;
add.s64 %rd4,%rd2,%rd9;
ld.global.nc.v4.u32 {%r16,%r17,%r18,%r19},[%rd4];
or.b32 %r60,%r57,1;
min.s32 %r61,%r60,%r58;
mul.wide.s32 %rd10,%r61,%r8;
add.s64 %rd11,%rd10,%rd8;
add.s64 %rd5,%rd2,%rd11;
ld.global.nc.v4.u32 {%r20,%r21,%r22,%r23},[%rd5];
cvt.u16.u32 %rs17,%r16;
and.b16 %rs18,%rs17,255;
cvt.rn.f32.u16 %f2,%rs18;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r24,1,0,p; }
setp.eq.s32 %p2,%r24,0;
selp.b32 %r62,-256,-1,%p2;
and.b32 %r63,%r16,%r62;
shr.u16 %rs19,%rs17,8;
cvt.rn.f32.u16 %f4,%rs19;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r25,1,0,p; }
setp.eq.s32 %p3,%r25,0;
selp.b32 %r64,-65281,-1,%p3;
and.b32 %r65,%r63,%r64;
shr.u32 %r66,%r16,16;
cvt.u16.u32 %rs20,%r66;
and.b16 %rs21,%rs20,255;
cvt.rn.f32.u16 %f6,%rs21;
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r26,1,0,p; }
setp.eq.s32 %p4,%r26,0;
selp.b32 %r67,-16711681,-1,%p4;
and.b32 %r68,%r65,%r67;
shr.u32 %r69,%r16,24;
cvt.u16.u32 %rs22,%r69;
cvt.rn.f32.u16 %f8,%rs22;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r27,1,0,p; }
setp.eq.s32 %p5,%r27,0;
selp.b32 %r70,16777215,-1,%p5;
cvt.u16.u32 %rs23,%r17;
and.b16 %rs24,%rs23,255;
cvt.rn.f32.u16 %f10,%rs24;
{ .reg .pred p; setp.gt.ftz.f32 p,%f10,%f1; selp.u32 %r28,1,0,p; }
setp.eq.s32 %p6,%r28,0;
selp.b32 %r71,-256,-1,%p6;
and.b32 %r72,%r17,%r71;
shr.u16 %rs25,%rs23,8;
cvt.rn.f32.u16 %f12,%rs25;
{ .reg .pred p; setp.gt.ftz.f32 p,%f12,%f1; selp.u32 %r29,1,0,p; }
setp.eq.s32 %p7,%r29,0;
selp.b32 %r73,-65281,-1,%p7;
and.b32 %r74,%r72,%r73;
shr.u32 %r75,%r17,16;
cvt.u16.u32 %rs26,%r75;
and.b16 %rs27,%rs26,255;
cvt.rn.f32.u16 %f14,%rs27;
{ .reg .pred p; setp.gt.ftz.f32 p,%f14,%f1; selp.u32 %r30,1,0,p; }
setp.eq.s32 %p8,%r30,0;
selp.b32 %r76,-16711681,-1,%p8;
and.b32 %r77,%r74,%r76;
shr.u32 %r78,%r17,24;
cvt.u16.u32 %rs28,%r78;
cvt.rn.f32.u16 %f16,%rs28;
{ .reg .pred p; setp.gt.ftz.f32 p,%f16,%f1; selp.u32 %r31,1,0,p; }
setp.eq.s32 %p9,%r31,0;
selp.b32 %r79,16777215,-1,%p9;
cvt.u16.u32 %rs29,%r18;
and.b16 %rs30,%rs29,255;
cvt.rn.f32.u16 %f18,%rs30;
{ .reg .pred p; setp.gt.ftz.f32 p,%f18,%f1; selp.u32 %r32,1,0,p; }
setp.eq.s32 %p10,%r32,0;
selp.b32 %r80,-256,-1,%p10;
and.b32 %r81,%r18,%r80;
shr.u16 %rs31,%rs29,8;
cvt.rn.f32.u16 %f20,%rs31;
{ .reg .pred p; setp.gt.ftz.f32 p,%f20,%f1; selp.u32 %r33,1,0,p; }
setp.eq.s32 %p11,%r33,0;
selp.b32 %r82,-65281,-1,%p11;
and.b32 %r83,%r81,%r82;
shr.u32 %r84,%r18,16;
cvt.u16.u32 %rs32,%r84;
and.b16 %rs33,%rs32,255;
cvt.rn.f32.u16 %f22,%rs33;
{ .reg .pred p; setp.gt.ftz.f32 p,%f22,%f1; selp.u32 %r34,1,0,p; }
setp.eq.s32 %p12,%r34,0;
selp.b32 %r85,-16711681,-1,%p12;
and.b32 %r86,%r83,%r85;
shr.u32 %r87,%r18,24;
cvt.u16.u32 %rs34,%r87;
cvt.rn.f32.u16 %f24,%rs34;
{ .reg .pred p; setp.gt.ftz.f32 p,%f24,%f1; selp.u32 %r35,1,0,p; }
setp.eq.s32 %p13,%r35,0;
selp.b32 %r88,16777215,-1,%p13;
cvt.u16.u32 %rs35,%r19;
and.b16 %rs36,%rs35,255;
cvt.rn.f32.u16 %f26,%rs36;
{ .reg .pred p; setp.gt.ftz.f32 p,%f26,%f1; selp.u32 %r36,1,0,p; }
setp.eq.s32 %p14,%r36,0;
selp.b32 %r89,-256,-1,%p14;
and.b32 %r90,%r19,%r89;
shr.u16 %rs37,%rs35,8;
cvt.rn.f32.u16 %f28,%rs37;
{ .reg .pred p; setp.gt.ftz.f32 p,%f28,%f1; selp.u32 %r37,1,0,p; }
setp.eq.s32 %p15,%r37,0;
selp.b32 %r91,-65281,-1,%p15;
and.b32 %r92,%r90,%r91;
shr.u32 %r93,%r19,16;
cvt.u16.u32 %rs38,%r93;
and.b16 %rs39,%rs38,255;
cvt.rn.f32.u16 %f30,%rs39;
{ .reg .pred p; setp.gt.ftz.f32 p,%f30,%f1; selp.u32 %r38,1,0,p; }
setp.eq.s32 %p16,%r38,0;
selp.b32 %r94,-16711681,-1,%p16;
and.b32 %r95,%r92,%r94;
shr.u32 %r96,%r19,24;
cvt.u16.u32 %rs40,%r96;
cvt.rn.f32.u16 %f32,%rs40;
{ .reg .pred p; setp.gt.ftz.f32 p,%f32,%f1; selp.u32 %r39,1,0,p; }
setp.eq.s32 %p17,%r39,0;
selp.b32 %r97,16777215,-1,%p17;
mul.wide.s32 %rd12,%r59,%r10;
add.s64 %rd13,%rd12,%rd8;
add.s64 %rd14,%rd6,%rd13;
and.b32 %r98,%r95,%r97;
and.b32 %r99,%r86,%r88;
and.b32 %r100,%r77,%r79;
and.b32 %r101,%r68,%r70;
cvt.u16.u32 %rs41,%r20;
and.b16 %rs42,%rs41,255;
cvt.rn.f32.u16 %f34,%rs42;
st.global.v4.u32 [%rd14],{%r101,%r100,%r99,%r98};
{ .reg .pred p; setp.gt.ftz.f32 p,%f34,%f1; selp.u32 %r40,1,0,p; }
setp.eq.s32 %p18,%r40,0;
selp.b32 %r102,-256,-1,%p18;
and.b32 %r103,%r20,%r102;
shr.u16 %rs43,%rs41,8;
cvt.rn.f32.u16 %f36,%rs43;
{ .reg .pred p; setp.gt.ftz.f32 p,%f36,%f1; selp.u32 %r41,1,0,p; }
setp.eq.s32 %p19,%r41,0;
selp.b32 %r104,-65281,-1,%p19;
and.b32 %r105,%r103,%r104;
shr.u32 %r106,%r20,16;
cvt.u16.u32 %rs44,%r106;
and.b16 %rs45,%rs44,255;
cvt.rn.f32.u16 %f38,%rs45;
{ .reg .pred p; setp.gt.ftz.f32 p,%f38,%f1; selp.u32 %r42,1,0,p; }
setp.eq.s32 %p20,%r42,0;
selp.b32 %r107,-16711681,-1,%p20;
and.b32 %r108,%r105,%r107;
shr.u32 %r109,%r20,24;
cvt.u16.u32 %rs46,%r109;
cvt.rn.f32.u16 %f40,%rs46;
{ .reg .pred p; setp.gt.ftz.f32 p,%f40,%f1; selp.u32 %r43,1,0,p; }
setp.eq.s32 %p21,%r43,0;
selp.b32 %r110,16777215,-1,%p21;
cvt.u16.u32 %rs47,%r21;
and.b16 %rs48,%rs47,255;
cvt.rn.f32.u16 %f42,%rs48;
{ .reg .pred p; setp.gt.ftz.f32 p,%f42,%f1; selp.u32 %r44,1,0,p; }
setp.eq.s32 %p22,%r44,0;
selp.b32 %r111,-256,-1,%p22;
and.b32 %r112,%r21,%r111;
shr.u16 %rs49,%rs47,8;
cvt.rn.f32.u16 %f44,%rs49;
{ .reg .pred p; setp.gt.ftz.f32 p,%f44,%f1; selp.u32 %r45,1,0,p; }
setp.eq.s32 %p23,%r45,0;
selp.b32 %r113,-65281,-1,%p23;
and.b32 %r114,%r112,%r113;
shr.u32 %r115,%r21,16;
cvt.u16.u32 %rs50,%r115;
and.b16 %rs51,%rs50,255;
cvt.rn.f32.u16 %f46,%rs51;
{ .reg .pred p; setp.gt.ftz.f32 p,%f46,%f1; selp.u32 %r46,1,0,p; }
setp.eq.s32 %p24,%r46,0;
selp.b32 %r116,-16711681,-1,%p24;
and.b32 %r117,%r114,%r116;
shr.u32 %r118,%r21,24;
cvt.u16.u32 %rs52,%r118;
cvt.rn.f32.u16 %f48,%rs52;
{ .reg .pred p; setp.gt.ftz.f32 p,%f48,%f1; selp.u32 %r47,1,0,p; }
setp.eq.s32 %p25,%r47,0;
selp.b32 %r119,16777215,-1,%p25;
cvt.u16.u32 %rs53,%r22;
and.b16 %rs54,%rs53,255;
cvt.rn.f32.u16 %f50,%rs54;
{ .reg .pred p; setp.gt.ftz.f32 p,%f50,%f1; selp.u32 %r48,1,0,p; }
setp.eq.s32 %p26,%r48,0;
selp.b32 %r120,-256,-1,%p26;
and.b32 %r121,%r22,%r120;
shr.u16 %rs55,%rs53,8;
cvt.rn.f32.u16 %f52,%rs55;
{ .reg .pred p; setp.gt.ftz.f32 p,%f52,%f1; selp.u32 %r49,1,0,p; }
setp.eq.s32 %p27,%r49,0;
selp.b32 %r122,-65281,-1,%p27;
and.b32 %r123,%r121,%r122;
shr.u32 %r124,%r22,16;
cvt.u16.u32 %rs56,%r124;
and.b16 %rs57,%rs56,255;
cvt.rn.f32.u16 %f54,%rs57;
{ .reg .pred p; setp.gt.ftz.f32 p,%f54,%f1; selp.u32 %r50,1,0,p; }
setp.eq.s32 %p28,%r50,0;
selp.b32 %r125,-16711681,-1,%p28;
and.b32 %r126,%r123,%r125;
shr.u32 %r127,%r22,24;
cvt.u16.u32 %rs58,%r127;
cvt.rn.f32.u16 %f56,%rs58;
{ .reg .pred p; setp.gt.ftz.f32 p,%f56,%f1; selp.u32 %r51,1,0,p; }
setp.eq.s32 %p29,%r51,0;
selp.b32 %r128,16777215,-1,%p29;
cvt.u16.u32 %rs59,%r23;
and.b16 %rs60,%rs59,255;
cvt.rn.f32.u16 %f58,%rs60;
{ .reg .pred p; setp.gt.ftz.f32 p,%f58,%f1; selp.u32 %r52,1,0,p; }
setp.eq.s32 %p30,%r52,0;
selp.b32 %r129,-256,-1,%p30;
and.b32 %r130,%r23,%r129;
shr.u16 %rs61,%rs59,8;
cvt.rn.f32.u16 %f60,%rs61;
{ .reg .pred p; setp.gt.ftz.f32 p,%f60,%f1; selp.u32 %r53,1,0,p; }
setp.eq.s32 %p31,%r53,0;
selp.b32 %r131,-65281,-1,%p31;
and.b32 %r132,%r130,%r131;
shr.u32 %r133,%r23,16;
cvt.u16.u32 %rs62,%r133;
and.b16 %rs63,%rs62,255;
cvt.rn.f32.u16 %f62,%rs63;
{ .reg .pred p; setp.gt.ftz.f32 p,%f62,%f1; selp.u32 %r54,1,0,p; }
setp.eq.s32 %p32,%r54,0;
selp.b32 %r134,-16711681,-1,%p32;
and.b32 %r135,%r132,%r134;
shr.u32 %r136,%r23,24;
cvt.u16.u32 %rs64,%r136;
cvt.rn.f32.u16 %f64,%rs64;
{ .reg .pred p; setp.gt.ftz.f32 p,%f64,%f1; selp.u32 %r55,1,0,p; }
setp.eq.s32 %p33,%r55,0;
selp.b32 %r137,16777215,-1,%p33;
mul.wide.s32 %rd15,%r61,%r10;
add.s64 %rd16,%rd15,%rd8;
add.s64 %rd17,%rd6,%rd16;
and.b32 %r138,%r135,%r137;
and.b32 %r139,%r126,%r128;
and.b32 %r140,%r117,%r119;
and.b32 %r141,%r108,%r110;
st.global.v4.u32 [%rd17],{%r141,%r140,%r139,%r138};
$L0_2:
ret;
}
.visible .entry threshold_u8x3(
.param .align 8 .b8 threshold_u8x3_param_0[24],
.param .align 8 .b8 threshold_u8x3_param_1[24],
.param .u32 threshold_u8x3_param_2,
.param .f32 threshold_u8x3_param_3
)
{
.reg .pred %p<25>;
.reg .b16 %rs<148>;
.reg .f32 %f<34>;
.reg .b32 %r<174>;
.reg .b64 %rd<16>;
ld.param.v2.u32 {%r19,%r20},[threshold_u8x3_param_0+8];
ld.param.v2.u32 {%r21,%r22},[threshold_u8x3_param_1+8];
ld.param.u32 %r18,[threshold_u8x3_param_2];
ld.param.f32 %f1,[threshold_u8x3_param_3];
ld.param.u64 %rd4,[threshold_u8x3_param_1];
ld.param.u32 %r14,[threshold_u8x3_param_0+16];
ld.param.u64 %rd3,[threshold_u8x3_param_0];
mul.lo.s32 %r1,%r20,3;
mov.u32 %r23,%ntid.x;
mov.u32 %r24,%ctaid.x;
mov.u32 %r25,%tid.x;
mad.lo.s32 %r26,%r24,%r23,%r25;
mul.lo.s32 %r2,%r26,48;
setp.ge.s32 %p1,%r2,%r1;
@%p1 bra $L1_5;
mov.u32 %r55,%ctaid.y;
add.s32 %r56,%r14,-1;
min.s32 %r57,%r55,%r56;
mul.wide.s32 %rd8,%r57,%r19;
cvt.s64.s32 %rd9,%r2;
add.s64 %rd10,%rd8,%rd9;
add.s64 %rd5,%rd3,%rd10;
ld.global.nc.v4.u32 {%r27,%r28,%r29,%r30},[%rd5];
add.s32 %r58,%r2,16;
setp.ge.s32 %p2,%r58,%r1;
setp.lt.s32 %p3,%r58,%r1;
selp.b64 %rd11,16,0,%p3;
add.s64 %rd6,%rd5,%rd11;
ld.global.nc.v4.u32 {%r31,%r32,%r33,%r34},[%rd6];
add.s32 %r3,%r2,32;
setp.lt.s32 %p4,%r3,%r1;
selp.b64 %rd12,32,0,%p4;
add.s64 %rd7,%rd5,%rd12;
ld.global.nc.v4.u32 {%r35,%r36,%r37,%r38},[%rd7];
setp.eq.s32 %p5,%r18,0;
selp.b32 %r59,255,0,%p5;
setp.eq.s32 %p6,%r18,1;
selp.b32 %r60,255,0,%p6;
shr.u32 %r61,%r27,16;
setp.eq.s32 %p7,%r18,2;
selp.b32 %r62,255,0,%p7;
cvt.u16.u32 %rs17,%r27;
cvt.u16.u32 %rs18,%r59;
and.b16 %rs19,%rs17,%rs18;
shr.u16 %rs20,%rs17,8;
cvt.u16.u32 %rs21,%r60;
and.b16 %rs22,%rs20,%rs21;
or.b16 %rs23,%rs19,%rs22;
cvt.u16.u32 %rs24,%r61;
cvt.u16.u32 %rs25,%r62;
and.b16 %rs26,%rs24,%rs25;
or.b16 %rs27,%rs23,%rs26;
cvt.rn.f32.u16 %f2,%rs27;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r39,1,0,p; }
setp.eq.s32 %p8,%r39,0;
selp.b32 %r63,-256,-1,%p8;
and.b32 %r64,%r27,%r63;
selp.b32 %r65,-65281,-1,%p8;
and.b32 %r66,%r64,%r65;
selp.b32 %r67,-16711681,-1,%p8;
and.b32 %r68,%r66,%r67;
shr.u32 %r69,%r27,24;
cvt.u16.u32 %rs28,%r28;
and.b16 %rs29,%rs28,%rs21;
cvt.u16.u32 %rs30,%r69;
and.b16 %rs31,%rs30,%rs18;
or.b16 %rs32,%rs31,%rs29;
shr.u16 %rs33,%rs28,8;
and.b16 %rs34,%rs33,%rs25;
or.b16 %rs35,%rs32,%rs34;
cvt.rn.f32.u16 %f4,%rs35;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r40,1,0,p; }
setp.eq.s32 %p9,%r40,0;
selp.b32 %r70,16777215,-1,%p9;
selp.b32 %r71,-256,-1,%p9;
and.b32 %r72,%r28,%r71;
selp.b32 %r73,-65281,-1,%p9;
and.b32 %r74,%r72,%r73;
shr.u32 %r75,%r28,16;
shr.u32 %r76,%r28,24;
cvt.u16.u32 %rs36,%r76;
and.b16 %rs37,%rs36,%rs21;
cvt.u16.u32 %rs38,%r75;
and.b16 %rs39,%rs38,%rs18;
or.b16 %rs40,%rs39,%rs37;
cvt.u16.u32 %rs41,%r29;
and.b16 %rs42,%rs41,%rs25;
or.b16 %rs43,%rs40,%rs42;
cvt.rn.f32.u16 %f6,%rs43;
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r41,1,0,p; }
setp.eq.s32 %p10,%r41,0;
selp.b32 %r77,-16711681,-1,%p10;
and.b32 %r78,%r74,%r77;
selp.b32 %r79,16777215,-1,%p10;
selp.b32 %r80,-256,-1,%p10;
and.b32 %r81,%r29,%r80;
shr.u32 %r82,%r29,16;
shr.u32 %r83,%r29,24;
cvt.u16.u32 %rs44,%r82;
and.b16 %rs45,%rs44,%rs21;
shr.u16 %rs46,%rs41,8;
and.b16 %rs47,%rs46,%rs18;
or.b16 %rs48,%rs47,%rs45;
cvt.u16.u32 %rs49,%r83;
and.b16 %rs50,%rs49,%rs25;
or.b16 %rs51,%rs48,%rs50;
cvt.rn.f32.u16 %f8,%rs51;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r42,1,0,p; }
setp.eq.s32 %p11,%r42,0;
selp.b32 %r84,-65281,-1,%p11;
and.b32 %r85,%r81,%r84;
selp.b32 %r86,-16711681,-1,%p11;
and.b32 %r87,%r85,%r86;
selp.b32 %r88,16777215,-1,%p11;
shr.u32 %r89,%r30,16;
cvt.u16.u32 %rs52,%r30;
and.b16 %rs53,%rs52,%rs18;
shr.u16 %rs54,%rs52,8;
and.b16 %rs55,%rs54,%rs21;
or.b16 %rs56,%rs53,%rs55;
cvt.u16.u32 %rs57,%r89;
and.b16 %rs58,%rs57,%rs25;
or.b16 %rs59,%rs56,%rs58;
cvt.rn.f32.u16 %f10,%rs59;
{ .reg .pred p; setp.gt.ftz.f32 p,%f10,%f1; selp.u32 %r43,1,0,p; }
setp.eq.s32 %p12,%r43,0;
selp.b32 %r90,-256,-1,%p12;
and.b32 %r91,%r30,%r90;
selp.b32 %r92,-65281,-1,%p12;
and.b32 %r93,%r91,%r92;
selp.b32 %r94,-16711681,-1,%p12;
and.b32 %r95,%r93,%r94;
shr.u32 %r96,%r30,24;
cvt.u16.u32 %rs60,%r31;
shr.u16 %rs61,%rs60,8;
and.b16 %rs62,%rs61,%rs25;
and.b16 %rs63,%rs60,%rs21;
cvt.u16.u32 %rs64,%r96;
and.b16 %rs65,%rs64,%rs18;
or.b16 %rs66,%rs65,%rs63;
or.b16 %rs67,%rs66,%rs62;
cvt.rn.f32.u16 %f12,%rs67;
{ .reg .pred p; setp.gt.ftz.f32 p,%f12,%f1; selp.u32 %r44,1,0,p; }
setp.eq.s32 %p13,%r44,0;
selp.b32 %r97,16777215,-1,%p13;
selp.b32 %r98,-256,-1,%p13;
and.b32 %r99,%r31,%r98;
selp.b32 %r100,-65281,-1,%p13;
and.b32 %r101,%r99,%r100;
shr.u32 %r102,%r31,16;
shr.u32 %r103,%r31,24;
cvt.u16.u32 %rs68,%r103;
and.b16 %rs69,%rs68,%rs21;
cvt.u16.u32 %rs70,%r102;
and.b16 %rs71,%rs70,%rs18;
or.b16 %rs72,%rs71,%rs69;
cvt.u16.u32 %rs73,%r32;
and.b16 %rs74,%rs73,%rs25;
or.b16 %rs75,%rs72,%rs74;
cvt.rn.f32.u16 %f14,%rs75;
{ .reg .pred p; setp.gt.ftz.f32 p,%f14,%f1; selp.u32 %r45,1,0,p; }
setp.eq.s32 %p14,%r45,0;
selp.b32 %r104,-16711681,-1,%p14;
and.b32 %r105,%r101,%r104;
selp.b32 %r106,16777215,-1,%p14;
and.b32 %r4,%r105,%r106;
selp.b32 %r107,-256,-1,%p14;
and.b32 %r108,%r32,%r107;
shr.u32 %r109,%r32,16;
shr.u32 %r110,%r32,24;
cvt.u16.u32 %rs76,%r109;
and.b16 %rs77,%rs76,%rs21;
shr.u16 %rs78,%rs73,8;
and.b16 %rs79,%rs78,%rs18;
or.b16 %rs80,%rs79,%rs77;
cvt.u16.u32 %rs81,%r110;
and.b16 %rs82,%rs81,%rs25;
or.b16 %rs83,%rs80,%rs82;
cvt.rn.f32.u16 %f16,%rs83;
{ .reg .pred p; setp.gt.ftz.f32 p,%f16,%f1; selp.u32 %r46,1,0,p; }
setp.eq.s32 %p15,%r46,0;
selp.b32 %r111,-65281,-1,%p15;
and.b32 %r112,%r108,%r111;
selp.b32 %r113,-16711681,-1,%p15;
and.b32 %r114,%r112,%r113;
selp.b32 %r115,16777215,-1,%p15;
and.b32 %r5,%r114,%r115;
shr.u32 %r116,%r33,16;
cvt.u16.u32 %rs84,%r33;
and.b16 %rs85,%rs84,%rs18;
shr.u16 %rs86,%rs84,8;
and.b16 %rs87,%rs86,%rs21;
or.b16 %rs88,%rs85,%rs87;
cvt.u16.u32 %rs89,%r116;
and.b16 %rs90,%rs89,%rs25;
or.b16 %rs91,%rs88,%rs90;
cvt.rn.f32.u16 %f18,%rs91;
{ .reg .pred p; setp.gt.ftz.f32 p,%f18,%f1; selp.u32 %r47,1,0,p; }
setp.eq.s32 %p16,%r47,0;
selp.b32 %r117,-256,-1,%p16;
and.b32 %r118,%r33,%r117;
selp.b32 %r119,-65281,-1,%p16;
and.b32 %r120,%r118,%r119;
selp.b32 %r121,-16711681,-1,%p16;
and.b32 %r122,%r120,%r121;
shr.u32 %r123,%r33,24;
cvt.u16.u32 %rs92,%r34;
and.b16 %rs93,%rs92,%rs21;
cvt.u16.u32 %rs94,%r123;
and.b16 %rs95,%rs94,%rs18;
or.b16 %rs96,%rs95,%rs93;
shr.u16 %rs97,%rs92,8;
and.b16 %rs98,%rs97,%rs25;
or.b16 %rs99,%rs96,%rs98;
cvt.rn.f32.u16 %f20,%rs99;
{ .reg .pred p; setp.gt.ftz.f32 p,%f20,%f1; selp.u32 %r48,1,0,p; }
setp.eq.s32 %p17,%r48,0;
selp.b32 %r124,16777215,-1,%p17;
and.b32 %r6,%r122,%r124;
selp.b32 %r125,-256,-1,%p17;
and.b32 %r126,%r34,%r125;
selp.b32 %r127,-65281,-1,%p17;
and.b32 %r128,%r126,%r127;
shr.u32 %r129,%r34,16;
shr.u32 %r130,%r34,24;
cvt.u16.u32 %rs100,%r130;
and.b16 %rs101,%rs100,%rs21;
cvt.u16.u32 %rs102,%r129;
and.b16 %rs103,%rs102,%rs18;
or.b16 %rs104,%rs103,%rs101;
cvt.u16.u32 %rs105,%r35;
and.b16 %rs106,%rs105,%rs25;
or.b16 %rs107,%rs104,%rs106;
cvt.rn.f32.u16 %f22,%rs107;
{ .reg .pred p; setp.gt.ftz.f32 p,%f22,%f1; selp.u32 %r49,1,0,p; }
setp.eq.s32 %p18,%r49,0;
selp.b32 %r131,-16711681,-1,%p18;
and.b32 %r132,%r128,%r131;
selp.b32 %r133,16777215,-1,%p18;
and.b32 %r7,%r132,%r133;
selp.b32 %r134,-256,-1,%p18;
and.b32 %r135,%r35,%r134;
shr.u32 %r136,%r35,16;
shr.u32 %r137,%r35,24;
cvt.u16.u32 %rs108,%r136;
and.b16 %rs109,%rs108,%rs21;
shr.u16 %rs110,%rs105,8;
and.b16 %rs111,%rs110,%rs18;
or.b16 %rs112,%rs111,%rs109;
cvt.u16.u32 %rs113,%r137;
and.b16 %rs114,%rs113,%rs25;
or.b16 %rs115,%rs112,%rs114;
cvt.rn.f32.u16 %f24,%rs115;
{ .reg .pred p; setp.gt.ftz.f32 p,%f24,%f1; selp.u32 %r50,1,0,p; }
setp.eq.s32 %p19,%r50,0;
selp.b32 %r138,-65281,-1,%p19;
and.b32 %r139,%r135,%r138;
selp.b32 %r140,-16711681,-1,%p19;
and.b32 %r141,%r139,%r140;
selp.b32 %r142,16777215,-1,%p19;
and.b32 %r8,%r141,%r142;
shr.u32 %r143,%r36,16;
cvt.u16.u32 %rs116,%r36;
and.b16 %rs117,%rs116,%rs18;
shr.u16 %rs118,%rs116,8;
and.b16 %rs119,%rs118,%rs21;
or.b16 %rs120,%rs117,%rs119;
cvt.u16.u32 %rs121,%r143;
and.b16 %rs122,%rs121,%rs25;
or.b16 %rs123,%rs120,%rs122;
cvt.rn.f32.u16 %f26,%rs123;
{ .reg .pred p; setp.gt.ftz.f32 p,%f26,%f1; selp.u32 %r51,1,0,p; }
setp.eq.s32 %p20,%r51,0;
selp.b32 %r144,-256,-1,%p20;
and.b32 %r145,%r36,%r144;
selp.b32 %r146,-65281,-1,%p20;
and.b32 %r147,%r145,%r146;
selp.b32 %r148,-16711681,-1,%p20;
and.b32 %r149,%r147,%r148;
shr.u32 %r150,%r36,24;
cvt.u16.u32 %rs124,%r37;
and.b16 %rs125,%rs124,%rs21;
cvt.u16.u32 %rs126,%r150;
and.b16 %rs127,%rs126,%rs18;
or.b16 %rs128,%rs127,%rs125;
shr.u16 %rs129,%rs124,8;
and.b16 %rs130,%rs129,%rs25;
or.b16 %rs131,%rs128,%rs130;
cvt.rn.f32.u16 %f28,%rs131;
{ .reg .pred p; setp.gt.ftz.f32 p,%f28,%f1; selp.u32 %r52,1,0,p; }
setp.eq.s32 %p21,%r52,0;
selp.b32 %r151,16777215,-1,%p21;
and.b32 %r9,%r149,%r151;
selp.b32 %r152,-256,-1,%p21;
and.b32 %r153,%r37,%r152;
selp.b32 %r154,-65281,-1,%p21;
and.b32 %r155,%r153,%r154;
shr.u32 %r156,%r37,16;
shr.u32 %r157,%r37,24;
cvt.u16.u32 %rs132,%r157;
and.b16 %rs133,%rs132,%rs21;
cvt.u16.u32 %rs134,%r156;
and.b16 %rs135,%rs134,%rs18;
or.b16 %rs136,%rs135,%rs133;
cvt.u16.u32 %rs137,%r38;
and.b16 %rs138,%rs137,%rs25;
or.b16 %rs139,%rs136,%rs138;
cvt.rn.f32.u16 %f30,%rs139;
{ .reg .pred p; setp.gt.ftz.f32 p,%f30,%f1; selp.u32 %r53,1,0,p; }
setp.eq.s32 %p22,%r53,0;
selp.b32 %r158,-16711681,-1,%p22;
and.b32 %r159,%r155,%r158;
selp.b32 %r160,16777215,-1,%p22;
and.b32 %r10,%r159,%r160;
selp.b32 %r161,-256,-1,%p22;
and.b32 %r162,%r38,%r161;
shr.u32 %r163,%r38,16;
shr.u32 %r164,%r38,24;
cvt.u16.u32 %rs140,%r163;
and.b16 %rs141,%rs140,%rs21;
shr.u16 %rs142,%rs137,8;
and.b16 %rs143,%rs142,%rs18;
or.b16 %rs144,%rs143,%rs141;
cvt.u16.u32 %rs145,%r164;
and.b16 %rs146,%rs145,%rs25;
or.b16 %rs147,%rs144,%rs146;
cvt.rn.f32.u16 %f32,%rs147;
{ .reg .pred p; setp.gt.ftz.f32 p,%f32,%f1; selp.u32 %r54,1,0,p; }
setp.eq.s32 %p23,%r54,0;
selp.b32 %r165,-65281,-1,%p23;
and.b32 %r166,%r162,%r165;
selp.b32 %r167,-16711681,-1,%p23;
and.b32 %r168,%r166,%r167;
selp.b32 %r169,16777215,-1,%p23;
and.b32 %r11,%r168,%r169;
mul.wide.s32 %rd13,%r57,%r21;
add.s64 %rd14,%rd13,%rd9;
cvta.to.global.u64 %rd15,%rd4;
add.s64 %rd2,%rd15,%rd14;
and.b32 %r170,%r95,%r97;
and.b32 %r171,%r87,%r88;
and.b32 %r172,%r78,%r79;
and.b32 %r173,%r68,%r70;
st.global.v4.u32 [%rd2],{%r173,%r172,%r171,%r170};
@%p2 bra $L1_3;
st.global.v4.u32 [%rd2+16],{%r4,%r5,%r6,%r7};
$L1_3:
setp.ge.s32 %p24,%r3,%r1;
@%p24 bra $L1_5;
st.global.v4.u32 [%rd2+32],{%r8,%r9,%r10,%r11};
$L1_5:
ret;
}
.visible .entry threshold_u8x4(
.param .align 8 .b8 threshold_u8x4_param_0[24],
.param .align 8 .b8 threshold_u8x4_param_1[24],
.param .u32 threshold_u8x4_param_2,
.param .f32 threshold_u8x4_param_3
)
{
.reg .pred %p<14>;
.reg .b16 %rs<109>;
.reg .f32 %f<18>;
.reg .b32 %r<124>;
.reg .b64 %rd<18>;
ld.param.v2.u32 {%r9,%r10},[threshold_u8x4_param_0+8];
ld.param.v2.u32 {%r11,%r12},[threshold_u8x4_param_1+8];
ld.param.u32 %r8,[threshold_u8x4_param_2];
ld.param.f32 %f1,[threshold_u8x4_param_3];
ld.param.u64 %rd3,[threshold_u8x4_param_1];
ld.param.u32 %r4,[threshold_u8x4_param_0+16];
ld.param.u64 %rd2,[threshold_u8x4_param_0];
shl.b32 %r13,%r10,2;
mov.u32 %r14,%ntid.x;
mov.u32 %r15,%ctaid.x;
mov.u32 %r16,%tid.x;
mad.lo.s32 %r17,%r15,%r14,%r16;
shl.b32 %r1,%r17,4;
setp.ge.s32 %p1,%r1,%r13;
@%p1 bra $L2_2;
cvta.to.global.u64 %rd6,%rd3;
mov.u32 %r34,%ctaid.y;
shl.b32 %r35,%r34,1;
add.s32 %r36,%r4,-1;
min.s32 %r37,%r35,%r36;
mul.wide.s32 %rd7,%r37,%r9;
cvt.s64.s32 %rd8,%r1;
add.s64 %rd9,%rd7,%rd8;
add.s64 %rd4,%rd2,%rd9;
ld.global.nc.v4.u32 {%r18,%r19,%r20,%r21},[%rd4];
or.b32 %r38,%r35,1;
min.s32 %r39,%r38,%r36;
mul.wide.s32 %rd10,%r39,%r9;
add.s64 %rd11,%rd10,%rd8;
add.s64 %rd5,%rd2,%rd11;
ld.global.nc.v4.u32 {%r22,%r23,%r24,%r25},[%rd5];
setp.eq.s32 %p2,%r8,0;
selp.b32 %r40,255,0,%p2;
setp.eq.s32 %p3,%r8,1;
selp.b32 %r41,255,0,%p3;
shr.u32 %r42,%r18,16;
setp.eq.s32 %p4,%r8,2;
selp.b32 %r43,255,0,%p4;
shr.u32 %r44,%r18,24;
setp.eq.s32 %p5,%r8,3;
selp.b32 %r45,255,0,%p5;
cvt.u16.u32 %rs17,%r18;
cvt.u16.u32 %rs18,%r40;
and.b16 %rs19,%rs17,%rs18;
shr.u16 %rs20,%rs17,8;
cvt.u16.u32 %rs21,%r41;
and.b16 %rs22,%rs20,%rs21;
or.b16 %rs23,%rs19,%rs22;
cvt.u16.u32 %rs24,%r42;
cvt.u16.u32 %rs25,%r43;
and.b16 %rs26,%rs24,%rs25;
or.b16 %rs27,%rs23,%rs26;
cvt.u16.u32 %rs28,%r44;
cvt.u16.u32 %rs29,%r45;
and.b16 %rs30,%rs28,%rs29;
or.b16 %rs31,%rs27,%rs30;
cvt.rn.f32.u16 %f2,%rs31;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r26,1,0,p; }
setp.eq.s32 %p6,%r26,0;
selp.b32 %r46,-256,-1,%p6;
and.b32 %r47,%r18,%r46;
selp.b32 %r48,-65281,-1,%p6;
and.b32 %r49,%r47,%r48;
selp.b32 %r50,-16711681,-1,%p6;
and.b32 %r51,%r49,%r50;
selp.b32 %r52,16777215,-1,%p6;
shr.u32 %r53,%r19,16;
shr.u32 %r54,%r19,24;
cvt.u16.u32 %rs32,%r19;
and.b16 %rs33,%rs32,%rs18;
shr.u16 %rs34,%rs32,8;
and.b16 %rs35,%rs34,%rs21;
or.b16 %rs36,%rs33,%rs35;
cvt.u16.u32 %rs37,%r53;
and.b16 %rs38,%rs37,%rs25;
or.b16 %rs39,%rs36,%rs38;
cvt.u16.u32 %rs40,%r54;
and.b16 %rs41,%rs40,%rs29;
or.b16 %rs42,%rs39,%rs41;
cvt.rn.f32.u16 %f4,%rs42;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r27,1,0,p; }
setp.eq.s32 %p7,%r27,0;
selp.b32 %r55,-256,-1,%p7;
and.b32 %r56,%r19,%r55;
selp.b32 %r57,-65281,-1,%p7;
and.b32 %r58,%r56,%r57;
selp.b32 %r59,-16711681,-1,%p7;
and.b32 %r60,%r58,%r59;
selp.b32 %r61,16777215,-1,%p7;
shr.u32 %r62,%r20,16;
shr.u32 %r63,%r20,24;
cvt.u16.u32 %rs43,%r20;
and.b16 %rs44,%rs43,%rs18;
shr.u16 %rs45,%rs43,8;
and.b16 %rs46,%rs45,%rs21;
or.b16 %rs47,%rs44,%rs46;
cvt.u16.u32 %rs48,%r62;
and.b16 %rs49,%rs48,%rs25;
or.b16 %rs50,%rs47,%rs49;
cvt.u16.u32 %rs51,%r63;
and.b16 %rs52,%rs51,%rs29;
or.b16 %rs53,%rs50,%rs52;
cvt.rn.f32.u16 %f6,%rs53;
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r28,1,0,p; }
setp.eq.s32 %p8,%r28,0;
selp.b32 %r64,-256,-1,%p8;
and.b32 %r65,%r20,%r64;
selp.b32 %r66,-65281,-1,%p8;
and.b32 %r67,%r65,%r66;
selp.b32 %r68,-16711681,-1,%p8;
and.b32 %r69,%r67,%r68;
selp.b32 %r70,16777215,-1,%p8;
shr.u32 %r71,%r21,16;
shr.u32 %r72,%r21,24;
cvt.u16.u32 %rs54,%r21;
and.b16 %rs55,%rs54,%rs18;
shr.u16 %rs56,%rs54,8;
and.b16 %rs57,%rs56,%rs21;
or.b16 %rs58,%rs55,%rs57;
cvt.u16.u32 %rs59,%r71;
and.b16 %rs60,%rs59,%rs25;
or.b16 %rs61,%rs58,%rs60;
cvt.u16.u32 %rs62,%r72;
and.b16 %rs63,%rs62,%rs29;
or.b16 %rs64,%rs61,%rs63;
cvt.rn.f32.u16 %f8,%rs64;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r29,1,0,p; }
setp.eq.s32 %p9,%r29,0;
selp.b32 %r73,-256,-1,%p9;
and.b32 %r74,%r21,%r73;
selp.b32 %r75,-65281,-1,%p9;
and.b32 %r76,%r74,%r75;
selp.b32 %r77,-16711681,-1,%p9;
and.b32 %r78,%r76,%r77;
selp.b32 %r79,16777215,-1,%p9;
mul.wide.s32 %rd12,%r37,%r11;
add.s64 %rd13,%rd12,%rd8;
add.s64 %rd14,%rd6,%rd13;
and.b32 %r80,%r78,%r79;
and.b32 %r81,%r69,%r70;
and.b32 %r82,%r60,%r61;
and.b32 %r83,%r51,%r52;
shr.u32 %r84,%r22,16;
shr.u32 %r85,%r22,24;
cvt.u16.u32 %rs65,%r22;
and.b16 %rs66,%rs65,%rs18;
shr.u16 %rs67,%rs65,8;
and.b16 %rs68,%rs67,%rs21;
or.b16 %rs69,%rs66,%rs68;
cvt.u16.u32 %rs70,%r84;
and.b16 %rs71,%rs70,%rs25;
or.b16 %rs72,%rs69,%rs71;
cvt.u16.u32 %rs73,%r85;
and.b16 %rs74,%rs73,%rs29;
or.b16 %rs75,%rs72,%rs74;
cvt.rn.f32.u16 %f10,%rs75;
st.global.v4.u32 [%rd14],{%r83,%r82,%r81,%r80};
{ .reg .pred p; setp.gt.ftz.f32 p,%f10,%f1; selp.u32 %r30,1,0,p; }
setp.eq.s32 %p10,%r30,0;
selp.b32 %r86,-256,-1,%p10;
and.b32 %r87,%r22,%r86;
selp.b32 %r88,-65281,-1,%p10;
and.b32 %r89,%r87,%r88;
selp.b32 %r90,-16711681,-1,%p10;
and.b32 %r91,%r89,%r90;
selp.b32 %r92,16777215,-1,%p10;
shr.u32 %r93,%r23,16;
shr.u32 %r94,%r23,24;
cvt.u16.u32 %rs76,%r23;
and.b16 %rs77,%rs76,%rs18;
shr.u16 %rs78,%rs76,8;
and.b16 %rs79,%rs78,%rs21;
or.b16 %rs80,%rs77,%rs79;
cvt.u16.u32 %rs81,%r93;
and.b16 %rs82,%rs81,%rs25;
or.b16 %rs83,%rs80,%rs82;
cvt.u16.u32 %rs84,%r94;
and.b16 %rs85,%rs84,%rs29;
or.b16 %rs86,%rs83,%rs85;
cvt.rn.f32.u16 %f12,%rs86;
{ .reg .pred p; setp.gt.ftz.f32 p,%f12,%f1; selp.u32 %r31,1,0,p; }
setp.eq.s32 %p11,%r31,0;
selp.b32 %r95,-256,-1,%p11;
and.b32 %r96,%r23,%r95;
selp.b32 %r97,-65281,-1,%p11;
and.b32 %r98,%r96,%r97;
selp.b32 %r99,-16711681,-1,%p11;
and.b32 %r100,%r98,%r99;
selp.b32 %r101,16777215,-1,%p11;
shr.u32 %r102,%r24,16;
shr.u32 %r103,%r24,24;
cvt.u16.u32 %rs87,%r24;
and.b16 %rs88,%rs87,%rs18;
shr.u16 %rs89,%rs87,8;
and.b16 %rs90,%rs89,%rs21;
or.b16 %rs91,%rs88,%rs90;
cvt.u16.u32 %rs92,%r102;
and.b16 %rs93,%rs92,%rs25;
or.b16 %rs94,%rs91,%rs93;
cvt.u16.u32 %rs95,%r103;
and.b16 %rs96,%rs95,%rs29;
or.b16 %rs97,%rs94,%rs96;
cvt.rn.f32.u16 %f14,%rs97;
{ .reg .pred p; setp.gt.ftz.f32 p,%f14,%f1; selp.u32 %r32,1,0,p; }
setp.eq.s32 %p12,%r32,0;
selp.b32 %r104,-256,-1,%p12;
and.b32 %r105,%r24,%r104;
selp.b32 %r106,-65281,-1,%p12;
and.b32 %r107,%r105,%r106;
selp.b32 %r108,-16711681,-1,%p12;
and.b32 %r109,%r107,%r108;
selp.b32 %r110,16777215,-1,%p12;
shr.u32 %r111,%r25,16;
shr.u32 %r112,%r25,24;
cvt.u16.u32 %rs98,%r25;
and.b16 %rs99,%rs98,%rs18;
shr.u16 %rs100,%rs98,8;
and.b16 %rs101,%rs100,%rs21;
or.b16 %rs102,%rs99,%rs101;
cvt.u16.u32 %rs103,%r111;
and.b16 %rs104,%rs103,%rs25;
or.b16 %rs105,%rs102,%rs104;
cvt.u16.u32 %rs106,%r112;
and.b16 %rs107,%rs106,%rs29;
or.b16 %rs108,%rs105,%rs107;
cvt.rn.f32.u16 %f16,%rs108;
{ .reg .pred p; setp.gt.ftz.f32 p,%f16,%f1; selp.u32 %r33,1,0,p; }
setp.eq.s32 %p13,%r33,0;
selp.b32 %r113,-256,-1,%p13;
and.b32 %r114,%r25,%r113;
selp.b32 %r115,-65281,-1,%p13;
and.b32 %r116,%r114,%r115;
selp.b32 %r117,-16711681,-1,%p13;
and.b32 %r118,%r116,%r117;
selp.b32 %r119,16777215,-1,%p13;
mul.wide.s32 %rd15,%r39,%r11;
add.s64 %rd16,%rd15,%rd8;
add.s64 %rd17,%rd6,%rd16;
and.b32 %r120,%r118,%r119;
and.b32 %r121,%r109,%r110;
and.b32 %r122,%r100,%r101;
and.b32 %r123,%r91,%r92;
st.global.v4.u32 [%rd17],{%r123,%r122,%r121,%r120};
$L2_2:
ret;
}
.visible .entry threshold_u16x1(
.param .align 8 .b8 threshold_u16x1_param_0[24],
.param .align 8 .b8 threshold_u16x1_param_1[24],
.param .u32 threshold_u16x1_param_2,
.param .f32 threshold_u16x1_param_3
)
{
.reg .pred %p<18>;
.reg .b16 %rs<33>;
.reg .f32 %f<34>;
.reg .b32 %r<87>;
.reg .b64 %rd<18>;
ld.param.v2.u32 {%r8,%r9},[threshold_u16x1_param_0+8];
ld.param.v2.u32 {%r10,%r11},[threshold_u16x1_param_1+8];
ld.param.f32 %f1,[threshold_u16x1_param_3];
ld.param.u64 %rd3,[threshold_u16x1_param_1];
ld.param.u32 %r4,[threshold_u16x1_param_0+16];
ld.param.u64 %rd2,[threshold_u16x1_param_0];
shl.b32 %r12,%r9,1;
mov.u32 %r13,%ntid.x;
mov.u32 %r14,%ctaid.x;
mov.u32 %r15,%tid.x;
mad.lo.s32 %r16,%r14,%r13,%r15;
shl.b32 %r1,%r16,4;
setp.ge.s32 %p1,%r1,%r12;
@%p1 bra $L3_2;
cvta.to.global.u64 %rd6,%rd3;
mov.u32 %r41,%ctaid.y;
shl.b32 %r42,%r41,1;
add.s32 %r43,%r4,-1;
min.s32 %r44,%r42,%r43;
mul.wide.s32 %rd7,%r44,%r8;
cvt.s64.s32 %rd8,%r1;
add.s64 %rd9,%rd7,%rd8;
add.s64 %rd4,%rd2,%rd9;
ld.global.nc.v4.u32 {%r17,%r18,%r19,%r20},[%rd4];
or.b32 %r45,%r42,1;
min.s32 %r46,%r45,%r43;
mul.wide.s32 %rd10,%r46,%r8;
add.s64 %rd11,%rd10,%rd8;
add.s64 %rd5,%rd2,%rd11;
ld.global.nc.v4.u32 {%r21,%r22,%r23,%r24},[%rd5];
cvt.u16.u32 %rs17,%r17;
cvt.rn.f32.u16 %f2,%rs17;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r25,1,0,p; }
setp.eq.s32 %p2,%r25,0;
selp.b32 %r47,-65536,-1,%p2;
and.b32 %r48,%r17,%r47;
shr.u32 %r49,%r17,16;
cvt.u16.u32 %rs18,%r49;
cvt.rn.f32.u16 %f4,%rs18;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r26,1,0,p; }
setp.eq.s32 %p3,%r26,0;
selp.b32 %r50,65535,-1,%p3;
cvt.u16.u32 %rs19,%r18;
cvt.rn.f32.u16 %f6,%rs19;
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r27,1,0,p; }
setp.eq.s32 %p4,%r27,0;
selp.b32 %r51,-65536,-1,%p4;
and.b32 %r52,%r18,%r51;
shr.u32 %r53,%r18,16;
cvt.u16.u32 %rs20,%r53;
cvt.rn.f32.u16 %f8,%rs20;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r28,1,0,p; }
setp.eq.s32 %p5,%r28,0;
selp.b32 %r54,65535,-1,%p5;
cvt.u16.u32 %rs21,%r19;
cvt.rn.f32.u16 %f10,%rs21;
{ .reg .pred p; setp.gt.ftz.f32 p,%f10,%f1; selp.u32 %r29,1,0,p; }
setp.eq.s32 %p6,%r29,0;
selp.b32 %r55,-65536,-1,%p6;
and.b32 %r56,%r19,%r55;
shr.u32 %r57,%r19,16;
cvt.u16.u32 %rs22,%r57;
cvt.rn.f32.u16 %f12,%rs22;
{ .reg .pred p; setp.gt.ftz.f32 p,%f12,%f1; selp.u32 %r30,1,0,p; }
setp.eq.s32 %p7,%r30,0;
selp.b32 %r58,65535,-1,%p7;
cvt.u16.u32 %rs23,%r20;
cvt.rn.f32.u16 %f14,%rs23;
{ .reg .pred p; setp.gt.ftz.f32 p,%f14,%f1; selp.u32 %r31,1,0,p; }
setp.eq.s32 %p8,%r31,0;
selp.b32 %r59,-65536,-1,%p8;
and.b32 %r60,%r20,%r59;
shr.u32 %r61,%r20,16;
cvt.u16.u32 %rs24,%r61;
cvt.rn.f32.u16 %f16,%rs24;
{ .reg .pred p; setp.gt.ftz.f32 p,%f16,%f1; selp.u32 %r32,1,0,p; }
setp.eq.s32 %p9,%r32,0;
selp.b32 %r62,65535,-1,%p9;
mul.wide.s32 %rd12,%r44,%r10;
add.s64 %rd13,%rd12,%rd8;
add.s64 %rd14,%rd6,%rd13;
and.b32 %r63,%r60,%r62;
and.b32 %r64,%r56,%r58;
and.b32 %r65,%r52,%r54;
and.b32 %r66,%r48,%r50;
cvt.u16.u32 %rs25,%r21;
cvt.rn.f32.u16 %f18,%rs25;
st.global.v4.u32 [%rd14],{%r66,%r65,%r64,%r63};
{ .reg .pred p; setp.gt.ftz.f32 p,%f18,%f1; selp.u32 %r33,1,0,p; }
setp.eq.s32 %p10,%r33,0;
selp.b32 %r67,-65536,-1,%p10;
and.b32 %r68,%r21,%r67;
shr.u32 %r69,%r21,16;
cvt.u16.u32 %rs26,%r69;
cvt.rn.f32.u16 %f20,%rs26;
{ .reg .pred p; setp.gt.ftz.f32 p,%f20,%f1; selp.u32 %r34,1,0,p; }
setp.eq.s32 %p11,%r34,0;
selp.b32 %r70,65535,-1,%p11;
cvt.u16.u32 %rs27,%r22;
cvt.rn.f32.u16 %f22,%rs27;
{ .reg .pred p; setp.gt.ftz.f32 p,%f22,%f1; selp.u32 %r35,1,0,p; }
setp.eq.s32 %p12,%r35,0;
selp.b32 %r71,-65536,-1,%p12;
and.b32 %r72,%r22,%r71;
shr.u32 %r73,%r22,16;
cvt.u16.u32 %rs28,%r73;
cvt.rn.f32.u16 %f24,%rs28;
{ .reg .pred p; setp.gt.ftz.f32 p,%f24,%f1; selp.u32 %r36,1,0,p; }
setp.eq.s32 %p13,%r36,0;
selp.b32 %r74,65535,-1,%p13;
cvt.u16.u32 %rs29,%r23;
cvt.rn.f32.u16 %f26,%rs29;
{ .reg .pred p; setp.gt.ftz.f32 p,%f26,%f1; selp.u32 %r37,1,0,p; }
setp.eq.s32 %p14,%r37,0;
selp.b32 %r75,-65536,-1,%p14;
and.b32 %r76,%r23,%r75;
shr.u32 %r77,%r23,16;
cvt.u16.u32 %rs30,%r77;
cvt.rn.f32.u16 %f28,%rs30;
{ .reg .pred p; setp.gt.ftz.f32 p,%f28,%f1; selp.u32 %r38,1,0,p; }
setp.eq.s32 %p15,%r38,0;
selp.b32 %r78,65535,-1,%p15;
cvt.u16.u32 %rs31,%r24;
cvt.rn.f32.u16 %f30,%rs31;
{ .reg .pred p; setp.gt.ftz.f32 p,%f30,%f1; selp.u32 %r39,1,0,p; }
setp.eq.s32 %p16,%r39,0;
selp.b32 %r79,-65536,-1,%p16;
and.b32 %r80,%r24,%r79;
shr.u32 %r81,%r24,16;
cvt.u16.u32 %rs32,%r81;
cvt.rn.f32.u16 %f32,%rs32;
{ .reg .pred p; setp.gt.ftz.f32 p,%f32,%f1; selp.u32 %r40,1,0,p; }
setp.eq.s32 %p17,%r40,0;
selp.b32 %r82,65535,-1,%p17;
mul.wide.s32 %rd15,%r46,%r10;
add.s64 %rd16,%rd15,%rd8;
add.s64 %rd17,%rd6,%rd16;
and.b32 %r83,%r80,%r82;
and.b32 %r84,%r76,%r78;
and.b32 %r85,%r72,%r74;
and.b32 %r86,%r68,%r70;
st.global.v4.u32 [%rd17],{%r86,%r85,%r84,%r83};
$L3_2:
ret;
}
.visible .entry threshold_u16x3(
.param .align 8 .b8 threshold_u16x3_param_0[24],
.param .align 8 .b8 threshold_u16x3_param_1[24],
.param .u32 threshold_u16x3_param_2,
.param .f32 threshold_u16x3_param_3
)
{
.reg .pred %p<17>;
.reg .b16 %rs<84>;
.reg .f32 %f<18>;
.reg .b32 %r<98>;
.reg .b64 %rd<16>;
ld.param.v2.u32 {%r19,%r20},[threshold_u16x3_param_0+8];
ld.param.v2.u32 {%r21,%r22},[threshold_u16x3_param_1+8];
ld.param.u32 %r18,[threshold_u16x3_param_2];
ld.param.f32 %f1,[threshold_u16x3_param_3];
ld.param.u64 %rd4,[threshold_u16x3_param_1];
ld.param.u32 %r14,[threshold_u16x3_param_0+16];
ld.param.u64 %rd3,[threshold_u16x3_param_0];
mul.lo.s32 %r1,%r20,6;
mov.u32 %r23,%ntid.x;
mov.u32 %r24,%ctaid.x;
mov.u32 %r25,%tid.x;
mad.lo.s32 %r26,%r24,%r23,%r25;
mul.lo.s32 %r2,%r26,48;
setp.ge.s32 %p1,%r2,%r1;
@%p1 bra $L4_5;
mov.u32 %r47,%ctaid.y;
add.s32 %r48,%r14,-1;
min.s32 %r49,%r47,%r48;
mul.wide.s32 %rd8,%r49,%r19;
cvt.s64.s32 %rd9,%r2;
add.s64 %rd10,%rd8,%rd9;
add.s64 %rd5,%rd3,%rd10;
ld.global.nc.v4.u32 {%r27,%r28,%r29,%r30},[%rd5];
add.s32 %r50,%r2,16;
setp.ge.s32 %p2,%r50,%r1;
setp.lt.s32 %p3,%r50,%r1;
selp.b64 %rd11,16,0,%p3;
add.s64 %rd6,%rd5,%rd11;
ld.global.nc.v4.u32 {%r31,%r32,%r33,%r34},[%rd6];
add.s32 %r3,%r2,32;
setp.lt.s32 %p4,%r3,%r1;
selp.b64 %rd12,32,0,%p4;
add.s64 %rd7,%rd5,%rd12;
ld.global.nc.v4.u32 {%r35,%r36,%r37,%r38},[%rd7];
setp.eq.s32 %p5,%r18,0;
selp.b32 %r51,65535,0,%p5;
shr.u32 %r52,%r27,16;
setp.eq.s32 %p6,%r18,1;
selp.b32 %r53,65535,0,%p6;
setp.eq.s32 %p7,%r18,2;
selp.b32 %r54,65535,0,%p7;
cvt.u16.u32 %rs17,%r27;
cvt.u16.u32 %rs18,%r51;
and.b16 %rs19,%rs17,%rs18;
cvt.u16.u32 %rs20,%r52;
cvt.u16.u32 %rs21,%r53;
and.b16 %rs22,%rs20,%rs21;
or.b16 %rs23,%rs22,%rs19;
cvt.u16.u32 %rs24,%r28;
cvt.u16.u32 %rs25,%r54;
and.b16 %rs26,%rs24,%rs25;
or.b16 %rs27,%rs26,%rs23;
cvt.rn.f32.u16 %f2,%rs27;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r39,1,0,p; }
setp.eq.s32 %p8,%r39,0;
selp.b32 %r55,-65536,-1,%p8;
and.b32 %r56,%r27,%r55;
selp.b32 %r57,65535,-1,%p8;
and.b32 %r58,%r28,%r55;
shr.u32 %r59,%r28,16;
shr.u32 %r60,%r29,16;
cvt.u16.u32 %rs28,%r29;
and.b16 %rs29,%rs28,%rs21;
cvt.u16.u32 %rs30,%r59;
and.b16 %rs31,%rs30,%rs18;
or.b16 %rs32,%rs29,%rs31;
cvt.u16.u32 %rs33,%r60;
and.b16 %rs34,%rs33,%rs25;
or.b16 %rs35,%rs34,%rs32;
cvt.rn.f32.u16 %f4,%rs35;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r40,1,0,p; }
setp.eq.s32 %p9,%r40,0;
selp.b32 %r61,65535,-1,%p9;
selp.b32 %r62,-65536,-1,%p9;
and.b32 %r63,%r29,%r62;
shr.u32 %r64,%r30,16;
cvt.u16.u32 %rs36,%r31;
and.b16 %rs37,%rs36,%rs25;
cvt.u16.u32 %rs38,%r30;
and.b16 %rs39,%rs38,%rs18;
cvt.u16.u32 %rs40,%r64;
and.b16 %rs41,%rs40,%rs21;
or.b16 %rs42,%rs41,%rs39;
or.b16 %rs43,%rs37,%rs42;
cvt.rn.f32.u16 %f6,%rs43;
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r41,1,0,p; }
setp.eq.s32 %p10,%r41,0;
selp.b32 %r65,-65536,-1,%p10;
and.b32 %r66,%r30,%r65;
selp.b32 %r67,65535,-1,%p10;
and.b32 %r68,%r31,%r65;
shr.u32 %r69,%r31,16;
shr.u32 %r70,%r32,16;
cvt.u16.u32 %rs44,%r32;
and.b16 %rs45,%rs44,%rs21;
cvt.u16.u32 %rs46,%r69;
and.b16 %rs47,%rs46,%rs18;
or.b16 %rs48,%rs45,%rs47;
cvt.u16.u32 %rs49,%r70;
and.b16 %rs50,%rs49,%rs25;
or.b16 %rs51,%rs50,%rs48;
cvt.rn.f32.u16 %f8,%rs51;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r42,1,0,p; }
setp.eq.s32 %p11,%r42,0;
selp.b32 %r71,65535,-1,%p11;
and.b32 %r4,%r68,%r71;
selp.b32 %r72,-65536,-1,%p11;
and.b32 %r73,%r32,%r72;
and.b32 %r5,%r73,%r71;
shr.u32 %r74,%r33,16;
cvt.u16.u32 %rs52,%r33;
and.b16 %rs53,%rs52,%rs18;
cvt.u16.u32 %rs54,%r74;
and.b16 %rs55,%rs54,%rs21;
or.b16 %rs56,%rs55,%rs53;
cvt.u16.u32 %rs57,%r34;
and.b16 %rs58,%rs57,%rs25;
or.b16 %rs59,%rs58,%rs56;
cvt.rn.f32.u16 %f10,%rs59;
{ .reg .pred p; setp.gt.ftz.f32 p,%f10,%f1; selp.u32 %r43,1,0,p; }
setp.eq.s32 %p12,%r43,0;
selp.b32 %r75,-65536,-1,%p12;
and.b32 %r76,%r33,%r75;
selp.b32 %r77,65535,-1,%p12;
and.b32 %r6,%r76,%r77;
and.b32 %r78,%r34,%r75;
shr.u32 %r79,%r34,16;
shr.u32 %r80,%r35,16;
cvt.u16.u32 %rs60,%r79;
and.b16 %rs61,%rs60,%rs18;
cvt.u16.u32 %rs62,%r35;
and.b16 %rs63,%rs62,%rs21;
or.b16 %rs64,%rs63,%rs61;
cvt.u16.u32 %rs65,%r80;
and.b16 %rs66,%rs65,%rs25;
or.b16 %rs67,%rs66,%rs64;
cvt.rn.f32.u16 %f12,%rs67;
{ .reg .pred p; setp.gt.ftz.f32 p,%f12,%f1; selp.u32 %r44,1,0,p; }
setp.eq.s32 %p13,%r44,0;
selp.b32 %r81,65535,-1,%p13;
and.b32 %r7,%r78,%r81;
selp.b32 %r82,-65536,-1,%p13;
and.b32 %r83,%r35,%r82;
and.b32 %r8,%r83,%r81;
shr.u32 %r84,%r36,16;
cvt.u16.u32 %rs68,%r36;
and.b16 %rs69,%rs68,%rs18;
cvt.u16.u32 %rs70,%r84;
and.b16 %rs71,%rs70,%rs21;
or.b16 %rs72,%rs71,%rs69;
cvt.u16.u32 %rs73,%r37;
and.b16 %rs74,%rs73,%rs25;
or.b16 %rs75,%rs74,%rs72;
cvt.rn.f32.u16 %f14,%rs75;
{ .reg .pred p; setp.gt.ftz.f32 p,%f14,%f1; selp.u32 %r45,1,0,p; }
setp.eq.s32 %p14,%r45,0;
selp.b32 %r85,-65536,-1,%p14;
and.b32 %r86,%r36,%r85;
selp.b32 %r87,65535,-1,%p14;
and.b32 %r9,%r86,%r87;
and.b32 %r88,%r37,%r85;
shr.u32 %r89,%r37,16;
shr.u32 %r90,%r38,16;
cvt.u16.u32 %rs76,%r38;
and.b16 %rs77,%rs76,%rs21;
cvt.u16.u32 %rs78,%r89;
and.b16 %rs79,%rs78,%rs18;
or.b16 %rs80,%rs77,%rs79;
cvt.u16.u32 %rs81,%r90;
and.b16 %rs82,%rs81,%rs25;
or.b16 %rs83,%rs82,%rs80;
cvt.rn.f32.u16 %f16,%rs83;
{ .reg .pred p; setp.gt.ftz.f32 p,%f16,%f1; selp.u32 %r46,1,0,p; }
setp.eq.s32 %p15,%r46,0;
selp.b32 %r91,65535,-1,%p15;
and.b32 %r10,%r88,%r91;
selp.b32 %r92,-65536,-1,%p15;
and.b32 %r93,%r38,%r92;
and.b32 %r11,%r93,%r91;
mul.wide.s32 %rd13,%r49,%r21;
add.s64 %rd14,%rd13,%rd9;
cvta.to.global.u64 %rd15,%rd4;
add.s64 %rd2,%rd15,%rd14;
and.b32 %r94,%r66,%r67;
and.b32 %r95,%r63,%r61;
and.b32 %r96,%r58,%r61;
and.b32 %r97,%r56,%r57;
st.global.v4.u32 [%rd2],{%r97,%r96,%r95,%r94};
@%p2 bra $L4_3;
st.global.v4.u32 [%rd2+16],{%r4,%r5,%r6,%r7};
$L4_3:
setp.ge.s32 %p16,%r3,%r1;
@%p16 bra $L4_5;
st.global.v4.u32 [%rd2+32],{%r8,%r9,%r10,%r11};
$L4_5:
ret;
}
.visible .entry threshold_u16x4(
.param .align 8 .b8 threshold_u16x4_param_0[24],
.param .align 8 .b8 threshold_u16x4_param_1[24],
.param .u32 threshold_u16x4_param_2,
.param .f32 threshold_u16x4_param_3
)
{
.reg .pred %p<10>;
.reg .b16 %rs<65>;
.reg .f32 %f<10>;
.reg .b32 %r<72>;
.reg .b64 %rd<18>;
ld.param.v2.u32 {%r9,%r10},[threshold_u16x4_param_0+8];
ld.param.v2.u32 {%r11,%r12},[threshold_u16x4_param_1+8];
ld.param.u32 %r8,[threshold_u16x4_param_2];
ld.param.f32 %f1,[threshold_u16x4_param_3];
ld.param.u64 %rd3,[threshold_u16x4_param_1];
ld.param.u32 %r4,[threshold_u16x4_param_0+16];
ld.param.u64 %rd2,[threshold_u16x4_param_0];
shl.b32 %r13,%r10,3;
mov.u32 %r14,%ntid.x;
mov.u32 %r15,%ctaid.x;
mov.u32 %r16,%tid.x;
mad.lo.s32 %r17,%r15,%r14,%r16;
shl.b32 %r1,%r17,4;
setp.ge.s32 %p1,%r1,%r13;
@%p1 bra $L5_2;
cvta.to.global.u64 %rd6,%rd3;
mov.u32 %r30,%ctaid.y;
shl.b32 %r31,%r30,1;
add.s32 %r32,%r4,-1;
min.s32 %r33,%r31,%r32;
mul.wide.s32 %rd7,%r33,%r9;
cvt.s64.s32 %rd8,%r1;
add.s64 %rd9,%rd7,%rd8;
add.s64 %rd4,%rd2,%rd9;
ld.global.nc.v4.u32 {%r18,%r19,%r20,%r21},[%rd4];
or.b32 %r34,%r31,1;
min.s32 %r35,%r34,%r32;
mul.wide.s32 %rd10,%r35,%r9;
add.s64 %rd11,%rd10,%rd8;
add.s64 %rd5,%rd2,%rd11;
ld.global.nc.v4.u32 {%r22,%r23,%r24,%r25},[%rd5];
setp.eq.s32 %p2,%r8,0;
selp.b32 %r36,65535,0,%p2;
shr.u32 %r37,%r18,16;
setp.eq.s32 %p3,%r8,1;
selp.b32 %r38,65535,0,%p3;
setp.eq.s32 %p4,%r8,2;
selp.b32 %r39,65535,0,%p4;
shr.u32 %r40,%r19,16;
setp.eq.s32 %p5,%r8,3;
selp.b32 %r41,65535,0,%p5;
cvt.u16.u32 %rs17,%r18;
cvt.u16.u32 %rs18,%r36;
and.b16 %rs19,%rs17,%rs18;
cvt.u16.u32 %rs20,%r37;
cvt.u16.u32 %rs21,%r38;
and.b16 %rs22,%rs20,%rs21;
or.b16 %rs23,%rs22,%rs19;
cvt.u16.u32 %rs24,%r19;
cvt.u16.u32 %rs25,%r39;
and.b16 %rs26,%rs24,%rs25;
or.b16 %rs27,%rs26,%rs23;
cvt.u16.u32 %rs28,%r40;
cvt.u16.u32 %rs29,%r41;
and.b16 %rs30,%rs28,%rs29;
or.b16 %rs31,%rs30,%rs27;
cvt.rn.f32.u16 %f2,%rs31;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r26,1,0,p; }
setp.eq.s32 %p6,%r26,0;
selp.b32 %r42,-65536,-1,%p6;
and.b32 %r43,%r18,%r42;
selp.b32 %r44,65535,-1,%p6;
and.b32 %r45,%r19,%r42;
shr.u32 %r46,%r20,16;
shr.u32 %r47,%r21,16;
cvt.u16.u32 %rs32,%r20;
and.b16 %rs33,%rs32,%rs18;
cvt.u16.u32 %rs34,%r46;
and.b16 %rs35,%rs34,%rs21;
or.b16 %rs36,%rs35,%rs33;
cvt.u16.u32 %rs37,%r21;
and.b16 %rs38,%rs37,%rs25;
or.b16 %rs39,%rs38,%rs36;
cvt.u16.u32 %rs40,%r47;
and.b16 %rs41,%rs40,%rs29;
or.b16 %rs42,%rs41,%rs39;
cvt.rn.f32.u16 %f4,%rs42;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r27,1,0,p; }
setp.eq.s32 %p7,%r27,0;
selp.b32 %r48,-65536,-1,%p7;
and.b32 %r49,%r20,%r48;
selp.b32 %r50,65535,-1,%p7;
and.b32 %r51,%r21,%r48;
mul.wide.s32 %rd12,%r33,%r11;
add.s64 %rd13,%rd12,%rd8;
add.s64 %rd14,%rd6,%rd13;
and.b32 %r52,%r51,%r50;
and.b32 %r53,%r49,%r50;
and.b32 %r54,%r45,%r44;
and.b32 %r55,%r43,%r44;
shr.u32 %r56,%r22,16;
shr.u32 %r57,%r23,16;
cvt.u16.u32 %rs43,%r22;
and.b16 %rs44,%rs43,%rs18;
cvt.u16.u32 %rs45,%r56;
and.b16 %rs46,%rs45,%rs21;
or.b16 %rs47,%rs46,%rs44;
cvt.u16.u32 %rs48,%r23;
and.b16 %rs49,%rs48,%rs25;
or.b16 %rs50,%rs49,%rs47;
cvt.u16.u32 %rs51,%r57;
and.b16 %rs52,%rs51,%rs29;
or.b16 %rs53,%rs52,%rs50;
cvt.rn.f32.u16 %f6,%rs53;
st.global.v4.u32 [%rd14],{%r55,%r54,%r53,%r52};
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r28,1,0,p; }
setp.eq.s32 %p8,%r28,0;
selp.b32 %r58,-65536,-1,%p8;
and.b32 %r59,%r22,%r58;
selp.b32 %r60,65535,-1,%p8;
and.b32 %r61,%r23,%r58;
shr.u32 %r62,%r24,16;
shr.u32 %r63,%r25,16;
cvt.u16.u32 %rs54,%r24;
and.b16 %rs55,%rs54,%rs18;
cvt.u16.u32 %rs56,%r62;
and.b16 %rs57,%rs56,%rs21;
or.b16 %rs58,%rs57,%rs55;
cvt.u16.u32 %rs59,%r25;
and.b16 %rs60,%rs59,%rs25;
or.b16 %rs61,%rs60,%rs58;
cvt.u16.u32 %rs62,%r63;
and.b16 %rs63,%rs62,%rs29;
or.b16 %rs64,%rs63,%rs61;
cvt.rn.f32.u16 %f8,%rs64;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r29,1,0,p; }
setp.eq.s32 %p9,%r29,0;
selp.b32 %r64,-65536,-1,%p9;
and.b32 %r65,%r24,%r64;
selp.b32 %r66,65535,-1,%p9;
and.b32 %r67,%r25,%r64;
mul.wide.s32 %rd15,%r35,%r11;
add.s64 %rd16,%rd15,%rd8;
add.s64 %rd17,%rd6,%rd16;
and.b32 %r68,%r67,%r66;
and.b32 %r69,%r65,%r66;
and.b32 %r70,%r61,%r60;
and.b32 %r71,%r59,%r60;
st.global.v4.u32 [%rd17],{%r71,%r70,%r69,%r68};
$L5_2:
ret;
}
.visible .entry threshold_f16x3(
.param .align 8 .b8 threshold_f16x3_param_0[24],
.param .align 8 .b8 threshold_f16x3_param_1[24],
.param .u32 threshold_f16x3_param_2,
.param .f32 threshold_f16x3_param_3
)
{
.reg .pred %p<17>;
.reg .b16 %rs<84>;
.reg .f32 %f<26>;
.reg .b32 %r<98>;
.reg .b64 %rd<16>;
ld.param.v2.u32 {%r19,%r20},[threshold_f16x3_param_0+8];
ld.param.v2.u32 {%r21,%r22},[threshold_f16x3_param_1+8];
ld.param.u32 %r18,[threshold_f16x3_param_2];
ld.param.f32 %f1,[threshold_f16x3_param_3];
ld.param.u64 %rd4,[threshold_f16x3_param_1];
ld.param.u32 %r14,[threshold_f16x3_param_0+16];
ld.param.u64 %rd3,[threshold_f16x3_param_0];
mul.lo.s32 %r1,%r20,6;
mov.u32 %r23,%ntid.x;
mov.u32 %r24,%ctaid.x;
mov.u32 %r25,%tid.x;
mad.lo.s32 %r26,%r24,%r23,%r25;
mul.lo.s32 %r2,%r26,48;
setp.ge.s32 %p1,%r2,%r1;
@%p1 bra $L6_5;
mov.u32 %r47,%ctaid.y;
add.s32 %r48,%r14,-1;
min.s32 %r49,%r47,%r48;
mul.wide.s32 %rd8,%r49,%r19;
cvt.s64.s32 %rd9,%r2;
add.s64 %rd10,%rd8,%rd9;
add.s64 %rd5,%rd3,%rd10;
ld.global.nc.v4.u32 {%r27,%r28,%r29,%r30},[%rd5];
add.s32 %r50,%r2,16;
setp.ge.s32 %p2,%r50,%r1;
setp.lt.s32 %p3,%r50,%r1;
selp.b64 %rd11,16,0,%p3;
add.s64 %rd6,%rd5,%rd11;
ld.global.nc.v4.u32 {%r31,%r32,%r33,%r34},[%rd6];
add.s32 %r3,%r2,32;
setp.lt.s32 %p4,%r3,%r1;
selp.b64 %rd12,32,0,%p4;
add.s64 %rd7,%rd5,%rd12;
ld.global.nc.v4.u32 {%r35,%r36,%r37,%r38},[%rd7];
setp.eq.s32 %p5,%r18,0;
selp.b32 %r51,65535,0,%p5;
shr.u32 %r52,%r27,16;
setp.eq.s32 %p6,%r18,1;
selp.b32 %r53,65535,0,%p6;
setp.eq.s32 %p7,%r18,2;
selp.b32 %r54,65535,0,%p7;
cvt.u16.u32 %rs25,%r27;
cvt.u16.u32 %rs26,%r51;
and.b16 %rs27,%rs25,%rs26;
cvt.u16.u32 %rs28,%r52;
cvt.u16.u32 %rs29,%r53;
and.b16 %rs30,%rs28,%rs29;
or.b16 %rs31,%rs30,%rs27;
cvt.u16.u32 %rs32,%r28;
cvt.u16.u32 %rs33,%r54;
and.b16 %rs34,%rs32,%rs33;
or.b16 %rs17,%rs34,%rs31;
cvt.f32.f16 %f2,%rs17;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r39,1,0,p; }
setp.eq.s32 %p8,%r39,0;
selp.b32 %r55,-65536,-1,%p8;
and.b32 %r56,%r27,%r55;
selp.b32 %r57,65535,-1,%p8;
and.b32 %r58,%r28,%r55;
shr.u32 %r59,%r28,16;
shr.u32 %r60,%r29,16;
cvt.u16.u32 %rs35,%r29;
and.b16 %rs36,%rs35,%rs29;
cvt.u16.u32 %rs37,%r59;
and.b16 %rs38,%rs37,%rs26;
or.b16 %rs39,%rs36,%rs38;
cvt.u16.u32 %rs40,%r60;
and.b16 %rs41,%rs40,%rs33;
or.b16 %rs18,%rs41,%rs39;
cvt.f32.f16 %f5,%rs18;
{ .reg .pred p; setp.gt.ftz.f32 p,%f5,%f1; selp.u32 %r40,1,0,p; }
setp.eq.s32 %p9,%r40,0;
selp.b32 %r61,65535,-1,%p9;
selp.b32 %r62,-65536,-1,%p9;
and.b32 %r63,%r29,%r62;
shr.u32 %r64,%r30,16;
cvt.u16.u32 %rs42,%r31;
and.b16 %rs43,%rs42,%rs33;
cvt.u16.u32 %rs44,%r30;
and.b16 %rs45,%rs44,%rs26;
cvt.u16.u32 %rs46,%r64;
and.b16 %rs47,%rs46,%rs29;
or.b16 %rs48,%rs47,%rs45;
or.b16 %rs19,%rs43,%rs48;
cvt.f32.f16 %f8,%rs19;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r41,1,0,p; }
setp.eq.s32 %p10,%r41,0;
selp.b32 %r65,-65536,-1,%p10;
and.b32 %r66,%r30,%r65;
selp.b32 %r67,65535,-1,%p10;
and.b32 %r68,%r31,%r65;
shr.u32 %r69,%r31,16;
shr.u32 %r70,%r32,16;
cvt.u16.u32 %rs49,%r32;
and.b16 %rs50,%rs49,%rs29;
cvt.u16.u32 %rs51,%r69;
and.b16 %rs52,%rs51,%rs26;
or.b16 %rs53,%rs50,%rs52;
cvt.u16.u32 %rs54,%r70;
and.b16 %rs55,%rs54,%rs33;
or.b16 %rs20,%rs55,%rs53;
cvt.f32.f16 %f11,%rs20;
{ .reg .pred p; setp.gt.ftz.f32 p,%f11,%f1; selp.u32 %r42,1,0,p; }
setp.eq.s32 %p11,%r42,0;
selp.b32 %r71,65535,-1,%p11;
and.b32 %r4,%r68,%r71;
selp.b32 %r72,-65536,-1,%p11;
and.b32 %r73,%r32,%r72;
and.b32 %r5,%r73,%r71;
shr.u32 %r74,%r33,16;
cvt.u16.u32 %rs56,%r33;
and.b16 %rs57,%rs56,%rs26;
cvt.u16.u32 %rs58,%r74;
and.b16 %rs59,%rs58,%rs29;
or.b16 %rs60,%rs59,%rs57;
cvt.u16.u32 %rs61,%r34;
and.b16 %rs62,%rs61,%rs33;
or.b16 %rs21,%rs62,%rs60;
cvt.f32.f16 %f14,%rs21;
{ .reg .pred p; setp.gt.ftz.f32 p,%f14,%f1; selp.u32 %r43,1,0,p; }
setp.eq.s32 %p12,%r43,0;
selp.b32 %r75,-65536,-1,%p12;
and.b32 %r76,%r33,%r75;
selp.b32 %r77,65535,-1,%p12;
and.b32 %r6,%r76,%r77;
and.b32 %r78,%r34,%r75;
shr.u32 %r79,%r34,16;
shr.u32 %r80,%r35,16;
cvt.u16.u32 %rs63,%r79;
and.b16 %rs64,%rs63,%rs26;
cvt.u16.u32 %rs65,%r35;
and.b16 %rs66,%rs65,%rs29;
or.b16 %rs67,%rs66,%rs64;
cvt.u16.u32 %rs68,%r80;
and.b16 %rs69,%rs68,%rs33;
or.b16 %rs22,%rs69,%rs67;
cvt.f32.f16 %f17,%rs22;
{ .reg .pred p; setp.gt.ftz.f32 p,%f17,%f1; selp.u32 %r44,1,0,p; }
setp.eq.s32 %p13,%r44,0;
selp.b32 %r81,65535,-1,%p13;
and.b32 %r7,%r78,%r81;
selp.b32 %r82,-65536,-1,%p13;
and.b32 %r83,%r35,%r82;
and.b32 %r8,%r83,%r81;
shr.u32 %r84,%r36,16;
cvt.u16.u32 %rs70,%r36;
and.b16 %rs71,%rs70,%rs26;
cvt.u16.u32 %rs72,%r84;
and.b16 %rs73,%rs72,%rs29;
or.b16 %rs74,%rs73,%rs71;
cvt.u16.u32 %rs75,%r37;
and.b16 %rs76,%rs75,%rs33;
or.b16 %rs23,%rs76,%rs74;
cvt.f32.f16 %f20,%rs23;
{ .reg .pred p; setp.gt.ftz.f32 p,%f20,%f1; selp.u32 %r45,1,0,p; }
setp.eq.s32 %p14,%r45,0;
selp.b32 %r85,-65536,-1,%p14;
and.b32 %r86,%r36,%r85;
selp.b32 %r87,65535,-1,%p14;
and.b32 %r9,%r86,%r87;
and.b32 %r88,%r37,%r85;
shr.u32 %r89,%r37,16;
shr.u32 %r90,%r38,16;
cvt.u16.u32 %rs77,%r38;
and.b16 %rs78,%rs77,%rs29;
cvt.u16.u32 %rs79,%r89;
and.b16 %rs80,%rs79,%rs26;
or.b16 %rs81,%rs78,%rs80;
cvt.u16.u32 %rs82,%r90;
and.b16 %rs83,%rs82,%rs33;
or.b16 %rs24,%rs83,%rs81;
cvt.f32.f16 %f23,%rs24;
{ .reg .pred p; setp.gt.ftz.f32 p,%f23,%f1; selp.u32 %r46,1,0,p; }
setp.eq.s32 %p15,%r46,0;
selp.b32 %r91,65535,-1,%p15;
and.b32 %r10,%r88,%r91;
selp.b32 %r92,-65536,-1,%p15;
and.b32 %r93,%r38,%r92;
and.b32 %r11,%r93,%r91;
mul.wide.s32 %rd13,%r49,%r21;
add.s64 %rd14,%rd13,%rd9;
cvta.to.global.u64 %rd15,%rd4;
add.s64 %rd2,%rd15,%rd14;
and.b32 %r94,%r66,%r67;
and.b32 %r95,%r63,%r61;
and.b32 %r96,%r58,%r61;
and.b32 %r97,%r56,%r57;
st.global.v4.u32 [%rd2],{%r97,%r96,%r95,%r94};
@%p2 bra $L6_3;
st.global.v4.u32 [%rd2+16],{%r4,%r5,%r6,%r7};
$L6_3:
setp.ge.s32 %p16,%r3,%r1;
@%p16 bra $L6_5;
st.global.v4.u32 [%rd2+32],{%r8,%r9,%r10,%r11};
$L6_5:
ret;
}
.visible .entry threshold_f16x4(
.param .align 8 .b8 threshold_f16x4_param_0[24],
.param .align 8 .b8 threshold_f16x4_param_1[24],
.param .u32 threshold_f16x4_param_2,
.param .f32 threshold_f16x4_param_3
)
{
.reg .pred %p<10>;
.reg .b16 %rs<65>;
.reg .f32 %f<14>;
.reg .b32 %r<72>;
.reg .b64 %rd<18>;
ld.param.v2.u32 {%r9,%r10},[threshold_f16x4_param_0+8];
ld.param.v2.u32 {%r11,%r12},[threshold_f16x4_param_1+8];
ld.param.u32 %r8,[threshold_f16x4_param_2];
ld.param.f32 %f1,[threshold_f16x4_param_3];
ld.param.u64 %rd3,[threshold_f16x4_param_1];
ld.param.u32 %r4,[threshold_f16x4_param_0+16];
ld.param.u64 %rd2,[threshold_f16x4_param_0];
shl.b32 %r13,%r10,3;
mov.u32 %r14,%ntid.x;
mov.u32 %r15,%ctaid.x;
mov.u32 %r16,%tid.x;
mad.lo.s32 %r17,%r15,%r14,%r16;
shl.b32 %r1,%r17,4;
setp.ge.s32 %p1,%r1,%r13;
@%p1 bra $L7_2;
cvta.to.global.u64 %rd6,%rd3;
mov.u32 %r30,%ctaid.y;
shl.b32 %r31,%r30,1;
add.s32 %r32,%r4,-1;
min.s32 %r33,%r31,%r32;
mul.wide.s32 %rd7,%r33,%r9;
cvt.s64.s32 %rd8,%r1;
add.s64 %rd9,%rd7,%rd8;
add.s64 %rd4,%rd2,%rd9;
ld.global.nc.v4.u32 {%r18,%r19,%r20,%r21},[%rd4];
or.b32 %r34,%r31,1;
min.s32 %r35,%r34,%r32;
mul.wide.s32 %rd10,%r35,%r9;
add.s64 %rd11,%rd10,%rd8;
add.s64 %rd5,%rd2,%rd11;
ld.global.nc.v4.u32 {%r22,%r23,%r24,%r25},[%rd5];
setp.eq.s32 %p2,%r8,0;
selp.b32 %r36,65535,0,%p2;
shr.u32 %r37,%r18,16;
setp.eq.s32 %p3,%r8,1;
selp.b32 %r38,65535,0,%p3;
setp.eq.s32 %p4,%r8,2;
selp.b32 %r39,65535,0,%p4;
shr.u32 %r40,%r19,16;
setp.eq.s32 %p5,%r8,3;
selp.b32 %r41,65535,0,%p5;
cvt.u16.u32 %rs21,%r18;
cvt.u16.u32 %rs22,%r36;
and.b16 %rs23,%rs21,%rs22;
cvt.u16.u32 %rs24,%r37;
cvt.u16.u32 %rs25,%r38;
and.b16 %rs26,%rs24,%rs25;
or.b16 %rs27,%rs26,%rs23;
cvt.u16.u32 %rs28,%r19;
cvt.u16.u32 %rs29,%r39;
and.b16 %rs30,%rs28,%rs29;
or.b16 %rs31,%rs30,%rs27;
cvt.u16.u32 %rs32,%r40;
cvt.u16.u32 %rs33,%r41;
and.b16 %rs34,%rs32,%rs33;
or.b16 %rs17,%rs34,%rs31;
cvt.f32.f16 %f2,%rs17;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r26,1,0,p; }
setp.eq.s32 %p6,%r26,0;
selp.b32 %r42,-65536,-1,%p6;
and.b32 %r43,%r18,%r42;
selp.b32 %r44,65535,-1,%p6;
and.b32 %r45,%r19,%r42;
shr.u32 %r46,%r20,16;
shr.u32 %r47,%r21,16;
cvt.u16.u32 %rs35,%r20;
and.b16 %rs36,%rs35,%rs22;
cvt.u16.u32 %rs37,%r46;
and.b16 %rs38,%rs37,%rs25;
or.b16 %rs39,%rs38,%rs36;
cvt.u16.u32 %rs40,%r21;
and.b16 %rs41,%rs40,%rs29;
or.b16 %rs42,%rs41,%rs39;
cvt.u16.u32 %rs43,%r47;
and.b16 %rs44,%rs43,%rs33;
or.b16 %rs18,%rs44,%rs42;
cvt.f32.f16 %f5,%rs18;
{ .reg .pred p; setp.gt.ftz.f32 p,%f5,%f1; selp.u32 %r27,1,0,p; }
setp.eq.s32 %p7,%r27,0;
selp.b32 %r48,-65536,-1,%p7;
and.b32 %r49,%r20,%r48;
selp.b32 %r50,65535,-1,%p7;
and.b32 %r51,%r21,%r48;
mul.wide.s32 %rd12,%r33,%r11;
add.s64 %rd13,%rd12,%rd8;
add.s64 %rd14,%rd6,%rd13;
and.b32 %r52,%r51,%r50;
and.b32 %r53,%r49,%r50;
and.b32 %r54,%r45,%r44;
and.b32 %r55,%r43,%r44;
shr.u32 %r56,%r22,16;
shr.u32 %r57,%r23,16;
cvt.u16.u32 %rs45,%r22;
and.b16 %rs46,%rs45,%rs22;
cvt.u16.u32 %rs47,%r56;
and.b16 %rs48,%rs47,%rs25;
or.b16 %rs49,%rs48,%rs46;
cvt.u16.u32 %rs50,%r23;
and.b16 %rs51,%rs50,%rs29;
or.b16 %rs52,%rs51,%rs49;
cvt.u16.u32 %rs53,%r57;
and.b16 %rs54,%rs53,%rs33;
or.b16 %rs19,%rs54,%rs52;
st.global.v4.u32 [%rd14],{%r55,%r54,%r53,%r52};
cvt.f32.f16 %f8,%rs19;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r28,1,0,p; }
setp.eq.s32 %p8,%r28,0;
selp.b32 %r58,-65536,-1,%p8;
and.b32 %r59,%r22,%r58;
selp.b32 %r60,65535,-1,%p8;
and.b32 %r61,%r23,%r58;
shr.u32 %r62,%r24,16;
shr.u32 %r63,%r25,16;
cvt.u16.u32 %rs55,%r24;
and.b16 %rs56,%rs55,%rs22;
cvt.u16.u32 %rs57,%r62;
and.b16 %rs58,%rs57,%rs25;
or.b16 %rs59,%rs58,%rs56;
cvt.u16.u32 %rs60,%r25;
and.b16 %rs61,%rs60,%rs29;
or.b16 %rs62,%rs61,%rs59;
cvt.u16.u32 %rs63,%r63;
and.b16 %rs64,%rs63,%rs33;
or.b16 %rs20,%rs64,%rs62;
cvt.f32.f16 %f11,%rs20;
{ .reg .pred p; setp.gt.ftz.f32 p,%f11,%f1; selp.u32 %r29,1,0,p; }
setp.eq.s32 %p9,%r29,0;
selp.b32 %r64,-65536,-1,%p9;
and.b32 %r65,%r24,%r64;
selp.b32 %r66,65535,-1,%p9;
and.b32 %r67,%r25,%r64;
mul.wide.s32 %rd15,%r35,%r11;
add.s64 %rd16,%rd15,%rd8;
add.s64 %rd17,%rd6,%rd16;
and.b32 %r68,%r67,%r66;
and.b32 %r69,%r65,%r66;
and.b32 %r70,%r61,%r60;
and.b32 %r71,%r59,%r60;
st.global.v4.u32 [%rd17],{%r71,%r70,%r69,%r68};
$L7_2:
ret;
}
.visible .entry threshold_f32x3(
.param .align 8 .b8 threshold_f32x3_param_0[24],
.param .align 8 .b8 threshold_f32x3_param_1[24],
.param .u32 threshold_f32x3_param_2,
.param .f32 threshold_f32x3_param_3
)
{
.reg .pred %p<13>;
.reg .b16 %rs<17>;
.reg .f32 %f<10>;
.reg .b32 %r<71>;
.reg .b64 %rd<16>;
ld.param.v2.u32 {%r19,%r20},[threshold_f32x3_param_0+8];
ld.param.v2.u32 {%r21,%r22},[threshold_f32x3_param_1+8];
ld.param.u32 %r18,[threshold_f32x3_param_2];
ld.param.f32 %f1,[threshold_f32x3_param_3];
ld.param.u64 %rd4,[threshold_f32x3_param_1];
ld.param.u32 %r14,[threshold_f32x3_param_0+16];
ld.param.u64 %rd3,[threshold_f32x3_param_0];
mul.lo.s32 %r1,%r20,12;
mov.u32 %r23,%ntid.x;
mov.u32 %r24,%ctaid.x;
mov.u32 %r25,%tid.x;
mad.lo.s32 %r26,%r24,%r23,%r25;
mul.lo.s32 %r2,%r26,48;
setp.ge.s32 %p1,%r2,%r1;
@%p1 bra $L8_5;
mov.u32 %r43,%ctaid.y;
add.s32 %r44,%r14,-1;
min.s32 %r45,%r43,%r44;
mul.wide.s32 %rd8,%r45,%r19;
cvt.s64.s32 %rd9,%r2;
add.s64 %rd10,%rd8,%rd9;
add.s64 %rd5,%rd3,%rd10;
ld.global.nc.v4.u32 {%r27,%r28,%r29,%r30},[%rd5];
add.s32 %r46,%r2,16;
setp.ge.s32 %p2,%r46,%r1;
setp.lt.s32 %p3,%r46,%r1;
selp.b64 %rd11,16,0,%p3;
add.s64 %rd6,%rd5,%rd11;
ld.global.nc.v4.u32 {%r31,%r32,%r33,%r34},[%rd6];
add.s32 %r3,%r2,32;
setp.lt.s32 %p4,%r3,%r1;
selp.b64 %rd12,32,0,%p4;
add.s64 %rd7,%rd5,%rd12;
ld.global.nc.v4.u32 {%r35,%r36,%r37,%r38},[%rd7];
setp.eq.s32 %p5,%r18,0;
selp.b32 %r47,%r27,0,%p5;
setp.eq.s32 %p6,%r18,1;
selp.b32 %r48,%r28,0,%p6;
or.b32 %r49,%r48,%r47;
setp.eq.s32 %p7,%r18,2;
selp.b32 %r50,%r29,0,%p7;
or.b32 %r51,%r50,%r49;
mov.b32 %f2,%r51;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r39,1,0,p; }
setp.eq.s32 %p8,%r39,0;
selp.b32 %r52,%r30,0,%p5;
selp.b32 %r53,%r31,0,%p6;
or.b32 %r54,%r53,%r52;
selp.b32 %r55,%r32,0,%p7;
or.b32 %r56,%r55,%r54;
mov.b32 %f4,%r56;
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r40,1,0,p; }
setp.eq.s32 %p9,%r40,0;
selp.b32 %r4,0,%r31,%p9;
selp.b32 %r5,0,%r32,%p9;
selp.b32 %r57,%r33,0,%p5;
selp.b32 %r58,%r34,0,%p6;
or.b32 %r59,%r58,%r57;
selp.b32 %r60,%r35,0,%p7;
or.b32 %r61,%r60,%r59;
mov.b32 %f6,%r61;
{ .reg .pred p; setp.gt.ftz.f32 p,%f6,%f1; selp.u32 %r41,1,0,p; }
setp.eq.s32 %p10,%r41,0;
selp.b32 %r6,0,%r33,%p10;
selp.b32 %r7,0,%r34,%p10;
selp.b32 %r8,0,%r35,%p10;
selp.b32 %r62,%r36,0,%p5;
selp.b32 %r63,%r37,0,%p6;
or.b32 %r64,%r63,%r62;
selp.b32 %r65,%r38,0,%p7;
or.b32 %r66,%r65,%r64;
mov.b32 %f8,%r66;
{ .reg .pred p; setp.gt.ftz.f32 p,%f8,%f1; selp.u32 %r42,1,0,p; }
setp.eq.s32 %p11,%r42,0;
selp.b32 %r9,0,%r36,%p11;
selp.b32 %r10,0,%r37,%p11;
selp.b32 %r11,0,%r38,%p11;
mul.wide.s32 %rd13,%r45,%r21;
add.s64 %rd14,%rd13,%rd9;
cvta.to.global.u64 %rd15,%rd4;
add.s64 %rd2,%rd15,%rd14;
selp.b32 %r67,0,%r30,%p9;
selp.b32 %r68,0,%r29,%p8;
selp.b32 %r69,0,%r28,%p8;
selp.b32 %r70,0,%r27,%p8;
st.global.v4.u32 [%rd2],{%r70,%r69,%r68,%r67};
@%p2 bra $L8_3;
st.global.v4.u32 [%rd2+16],{%r4,%r5,%r6,%r7};
$L8_3:
setp.ge.s32 %p12,%r3,%r1;
@%p12 bra $L8_5;
st.global.v4.u32 [%rd2+32],{%r8,%r9,%r10,%r11};
$L8_5:
ret;
}
.visible .entry threshold_f32x4(
.param .align 8 .b8 threshold_f32x4_param_0[24],
.param .align 8 .b8 threshold_f32x4_param_1[24],
.param .u32 threshold_f32x4_param_2,
.param .f32 threshold_f32x4_param_3
)
{
.reg .pred %p<8>;
.reg .b16 %rs<17>;
.reg .f32 %f<6>;
.reg .b32 %r<56>;
.reg .b64 %rd<18>;
ld.param.v2.u32 {%r9,%r10},[threshold_f32x4_param_0+8];
ld.param.v2.u32 {%r11,%r12},[threshold_f32x4_param_1+8];
ld.param.u32 %r8,[threshold_f32x4_param_2];
ld.param.f32 %f1,[threshold_f32x4_param_3];
ld.param.u64 %rd3,[threshold_f32x4_param_1];
ld.param.u32 %r4,[threshold_f32x4_param_0+16];
ld.param.u64 %rd2,[threshold_f32x4_param_0];
shl.b32 %r13,%r10,4;
mov.u32 %r14,%ntid.x;
mov.u32 %r15,%ctaid.x;
mov.u32 %r16,%tid.x;
mad.lo.s32 %r17,%r15,%r14,%r16;
shl.b32 %r1,%r17,4;
setp.ge.s32 %p1,%r1,%r13;
@%p1 bra $L9_2;
cvta.to.global.u64 %rd6,%rd3;
mov.u32 %r28,%ctaid.y;
shl.b32 %r29,%r28,1;
add.s32 %r30,%r4,-1;
min.s32 %r31,%r29,%r30;
mul.wide.s32 %rd7,%r31,%r9;
cvt.s64.s32 %rd8,%r1;
add.s64 %rd9,%rd7,%rd8;
add.s64 %rd4,%rd2,%rd9;
ld.global.nc.v4.u32 {%r18,%r19,%r20,%r21},[%rd4];
or.b32 %r32,%r29,1;
min.s32 %r33,%r32,%r30;
mul.wide.s32 %rd10,%r33,%r9;
add.s64 %rd11,%rd10,%rd8;
add.s64 %rd5,%rd2,%rd11;
ld.global.nc.v4.u32 {%r22,%r23,%r24,%r25},[%rd5];
setp.eq.s32 %p2,%r8,0;
selp.b32 %r34,%r18,0,%p2;
setp.eq.s32 %p3,%r8,1;
selp.b32 %r35,%r19,0,%p3;
or.b32 %r36,%r35,%r34;
setp.eq.s32 %p4,%r8,2;
selp.b32 %r37,%r20,0,%p4;
or.b32 %r38,%r37,%r36;
setp.eq.s32 %p5,%r8,3;
selp.b32 %r39,%r21,0,%p5;
or.b32 %r40,%r39,%r38;
mov.b32 %f2,%r40;
{ .reg .pred p; setp.gt.ftz.f32 p,%f2,%f1; selp.u32 %r26,1,0,p; }
setp.eq.s32 %p6,%r26,0;
mul.wide.s32 %rd12,%r31,%r11;
add.s64 %rd13,%rd12,%rd8;
add.s64 %rd14,%rd6,%rd13;
selp.b32 %r41,0,%r21,%p6;
selp.b32 %r42,0,%r20,%p6;
selp.b32 %r43,0,%r19,%p6;
selp.b32 %r44,0,%r18,%p6;
selp.b32 %r45,%r22,0,%p2;
selp.b32 %r46,%r23,0,%p3;
or.b32 %r47,%r46,%r45;
selp.b32 %r48,%r24,0,%p4;
or.b32 %r49,%r48,%r47;
selp.b32 %r50,%r25,0,%p5;
or.b32 %r51,%r50,%r49;
mov.b32 %f4,%r51;
st.global.v4.u32 [%rd14],{%r44,%r43,%r42,%r41};
{ .reg .pred p; setp.gt.ftz.f32 p,%f4,%f1; selp.u32 %r27,1,0,p; }
setp.eq.s32 %p7,%r27,0;
mul.wide.s32 %rd15,%r33,%r11;
add.s64 %rd16,%rd15,%rd8;
add.s64 %rd17,%rd6,%rd16;
selp.b32 %r52,0,%r25,%p7;
selp.b32 %r53,0,%r24,%p7;
selp.b32 %r54,0,%r23,%p7;
selp.b32 %r55,0,%r22,%p7;
st.global.v4.u32 [%rd17],{%r55,%r54,%r53,%r52};
$L9_2:
ret;
}
`;
